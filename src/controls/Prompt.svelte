<script lang="ts">
  import { fitParent } from './fit.ts';
  import type { PromptContent } from './prompt.ts';

  const { icon: Icon, tone, headline, figures, details = [] }: PromptContent = $props();

  // As one string, so that it is fitted again only when the words change.
  const text = $derived(headline + details.join());
</script>

<div class={['prompt', tone]} role="status" {@attach fitParent(text)}>
  <span class="icon"><Icon /></span>
  <div>
    <strong>{headline}</strong>
    {#if figures}<p class="figures">{figures}</p>{/if}
    {#each details as detail, line (line)}<p>{detail}</p>{/each}
  </div>
</div>

<style>
  .prompt {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-items: center;
    text-align: center;
    text-wrap: balance;
  }

  .icon {
    display: flex;
    font-size: calc(2.6rem * var(--fit, 1));
  }

  strong {
    display: block;
    font-size: calc(1.7rem * var(--fit, 1));
    line-height: 1.15;
  }

  p {
    margin-top: 0.2rem;
    font-size: calc(var(--body) * var(--fit, 1));
    color: var(--text-soft);
  }

  .figures {
    font-size: calc(1.4rem * var(--fit, 1));
    color: var(--text);
  }

  .lit {
    color: var(--lit);
  }

  .correct {
    color: var(--correct);
  }

  .wrong {
    color: var(--wrong-light);
  }

  @container screen (orientation: portrait) {
    .prompt {
      flex-direction: row;
      gap: 1rem;
      text-align: start;
    }
  }

  @container screen (orientation: landscape) {
    @container prompt (height < 13rem) {
      .icon {
        display: none;
      }
    }
  }
</style>

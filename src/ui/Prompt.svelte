<script lang="ts">
  import type { PromptContent } from './prompt.ts';

  const { icon: Icon, tone, headline, figures, details = [] }: PromptContent = $props();
</script>

<div class={['prompt', tone]} role="status">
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
    font-size: 2.6rem;
  }

  strong {
    display: block;
    font-size: 1.7rem;
    line-height: 1.15;
  }

  p {
    margin-top: 0.3rem;
    font-size: 1.1rem;
    color: var(--text-soft);
  }

  .figures {
    font-size: 1.4rem;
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

  @container prompt (width < 20rem) and (height < 11.5rem) {
    .icon {
      display: none;
    }
  }
</style>

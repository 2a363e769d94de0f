<!-- @component A seat that nobody has taken. Nearly all of it is one button. -->
<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { Snippet } from 'svelte';
  import { tap } from '../input/tap.ts';
  import { useSay } from '../locales/context.ts';
  import Badge from '../scores/Badge.svelte';
  import { signatureAt } from './signatures.ts';

  interface Props {
    index: number;
    /** Which keys are this seat's, while a keyboard is in use. */
    keys: string | undefined;
    onjoin: () => void;
    languageButton: Snippet;
  }

  const { index, keys, onjoin, languageButton }: Props = $props();

  const say = useSay();
</script>

<div class="free">
  <button type="button" data-slow-press {@attach tap(() => onjoin())}>
    <span class="animal"><Badge {...signatureAt(index)} /></span>
    <strong><Pointer />{say('match.join')}</strong>
    {#if keys}<small>{keys}</small>{/if}
  </button>
  <div class="language">{@render languageButton()}</div>
</div>

<style>
  .free {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
    padding: 0.4rem;
    border: 0.15rem dashed var(--colour);
    border-radius: 1.2rem;
  }

  button {
    display: grid;
    flex: 1;
    gap: min(1.4rem, 3cqh);
    place-content: center;
    justify-items: center;
    min-height: 0;
    border-radius: 0.8rem;
  }

  button:global([data-pressed]) {
    background: var(--tile);
  }

  .animal {
    display: flex;
    font-size: min(24cqw, 15cqh, 6rem);
  }

  strong {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.5em 0.9em;
    border-radius: 1.2em;
    font-size: min(2rem, 7.5cqw, 9cqh);
    line-height: 1.1;
    color: var(--on-bright);
    background: var(--colour);
    box-shadow: inset 0 0 0 0.05em var(--badge-edge);
  }

  small {
    font-size: 0.95rem;
    color: var(--text-soft);
  }

  .language {
    display: flex;
    align-self: center;
  }
</style>

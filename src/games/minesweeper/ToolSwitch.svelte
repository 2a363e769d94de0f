<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Shovel from '@lucide/svelte/icons/shovel';
  import type { Tool } from '../../../machines/games/minesweeper/context.ts';
  import { useSay } from '../../locales/context.ts';
  import type { Key } from './keys.ts';
  import { tap } from '../../input/tap.ts';
  import { lengthOf } from '../../locales/writing.ts';

  interface Props {
    selected: Tool;
    disabled: boolean;
    onselect: (tool: Tool) => void;
  }

  const { selected, disabled, onselect }: Props = $props();

  const TOOLS = [
    { tool: 'dig', Icon: Shovel, label: 'minesweeper.dig' },
    { tool: 'flag', Icon: Flag, label: 'minesweeper.flag' },
  ] as const;

  const say = useSay<Key>();
  const length = $derived(
    Math.max(lengthOf(say('minesweeper.dig')), lengthOf(say('minesweeper.flag'))),
  );
</script>

<div role="group" aria-label={say('minesweeper.tool')} class={{ disabled }}>
  {#each TOOLS as { tool, Icon, label } (tool)}
    <button
      type="button"
      class={tool}
      style:--length={length}
      aria-pressed={tool === selected}
      aria-disabled={disabled}
      {@attach tap(() => {
        onselect(tool);
      })}
    >
      <Icon />{say(label)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 8 1 auto;
    padding: 0.25rem;
    border: 0.08rem solid var(--outline);
    border-radius: 1rem;
    background: var(--background);
  }

  .disabled {
    opacity: 0.35;
  }

  button {
    display: flex;
    flex: 1;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: max(3.7rem, var(--control));
    border-radius: 0.75rem;
    font-size: clamp(0.9rem, 7.5rem / var(--length), 1.5rem);
    font-weight: 600;
    color: var(--text-soft);
  }

  [aria-disabled='false']:global([data-pressed]) {
    box-shadow: inset 0 0 0 3rem color-mix(in srgb, var(--highlight) 20%, transparent);
  }

  [aria-pressed='true'] {
    color: var(--background);
    background: var(--accent-text);
  }

  .flag[aria-pressed='true'] {
    color: var(--on-lit);
    background: var(--lit);
  }

  /* In a seat's wing they stand one above the other. */
  @container controls (width < 11rem) {
    div {
      flex-direction: column;
    }
  }

  @container controls (width > 0) {
    div {
      padding: 0;
    }

    button {
      min-height: var(--control);
      font-size: clamp(0.8rem, 5rem / var(--length), 1.3rem);
    }
  }
</style>

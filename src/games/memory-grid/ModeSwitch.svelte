<script lang="ts">
  import { MODES, type MemoryGridMode } from '../../../machines/memory-grid/rules.ts';
  import { useLanguage } from '../../i18n/language.ts';
  import { tap } from '../../ui/tap.ts';
  import { messages } from './messages.ts';

  interface Props {
    selected: MemoryGridMode;
    onselect: (mode: MemoryGridMode) => void;
  }

  const { selected, onselect }: Props = $props();

  const language = useLanguage();
  const say = $derived(messages[language()]);
</script>

<div role="group" aria-label={say.mode}>
  {#each MODES as mode (mode)}
    <button
      type="button"
      aria-pressed={mode === selected}
      {@attach tap(() => {
        onselect(mode);
      })}
    >
      {say.modes[mode]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    border-radius: 0.8rem;
    background: var(--background);
    box-shadow: inset 0 0 0 0.08rem var(--outline);
  }

  button {
    flex: 1;
    height: var(--control);
    border-radius: 0.8rem;
    font-size: var(--label);
    font-weight: 600;
  }

  button:global([data-pressed]) {
    box-shadow: inset 0 0 0 3rem rgb(255 255 255 / 20%);
  }

  [aria-pressed='true'] {
    color: var(--background);
    background: var(--accent-light);
  }
</style>

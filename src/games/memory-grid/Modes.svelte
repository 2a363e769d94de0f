<!-- @component The switch between the modes. A long name takes two lines, since a second row would shrink the board. -->
<script lang="ts">
  import { MODES, type MemoryGridMode } from '../../../machines/games/memory-grid/rules.ts';
  import Choices from '../../controls/Choices.svelte';
  import { useLanguage } from '../../locales/language.ts';
  import { messages } from './messages.ts';

  interface Props {
    selected: MemoryGridMode;
    onselect: (mode: MemoryGridMode) => void;
  }

  const { selected, onselect }: Props = $props();

  const language = useLanguage();
  const say = $derived(messages[language()]);
</script>

<div>
  <Choices
    label={say.mode}
    values={MODES}
    name={(one: MemoryGridMode) => say.modes[one]}
    {selected}
    {onselect}
  />
</div>

<style>
  div {
    display: contents;
  }

  div > :global([role='group']) {
    flex-wrap: nowrap;
  }

  div :global([role='group'] > button:first-child) {
    flex-shrink: 0;
  }

  div :global([role='group'] > button:last-child) {
    line-height: 1;
    white-space: normal;
  }
</style>

<script lang="ts">
  import type {
    MinesweeperRaceEvent,
    MinesweeperRaceSnapshot,
  } from '../../../../machines/games/minesweeper/race/chart.ts';
  import type { GamePartProps } from '../../game.ts';
  import ToolSwitch from '../ToolSwitch.svelte';

  const { snapshot, send }: GamePartProps<MinesweeperRaceSnapshot, MinesweeperRaceEvent> = $props();
</script>

<ToolSwitch
  selected={snapshot.context.tool}
  disabled={!snapshot.matches('playing')}
  onselect={(tool) => send({ type: 'tool.select', tool })}
/>

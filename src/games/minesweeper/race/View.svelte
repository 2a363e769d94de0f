<!-- @component One seat's board in a match. -->
<script lang="ts">
  import type {
    MinesweeperRaceEvent,
    MinesweeperRaceSnapshot,
  } from '../../../../machines/games/minesweeper/race/chart.ts';
  import { SIZE } from '../../../../machines/games/minesweeper/race/rules.ts';
  import { Viewport } from '../../../board/viewport.svelte.ts';
  import type { RaceViewProps } from '../../game.ts';
  import { controlsFor } from '../input.ts';
  import Minefield from '../Minefield.svelte';
  import { raceShapeOf, sceneOf } from '../scene.ts';

  const {
    snapshot,
    send,
    round,
    covered,
  }: RaceViewProps<MinesweeperRaceSnapshot, MinesweeperRaceEvent> = $props();

  const { board, tool, lastCell } = $derived(snapshot.context);
  const scene = $derived(sceneOf(snapshot.matches('won') ? 'won' : 'playing', board, lastCell));

  const viewport = new Viewport(() => raceShapeOf(SIZE));
  const controls = controlsFor(
    () => ({ board, tool }),
    (move) => snapshot.can(move),
    (move) => send(move),
  );
</script>

<Minefield {viewport} {scene} {covered} {round} {...controls} />

<!-- @component One seat's board in a match. -->
<script lang="ts">
  import type {
    MemoryGridRaceEvent,
    MemoryGridRaceSnapshot,
  } from '../../../../machines/games/memory-grid/race/chart.ts';
  import Board from '../../../board/Board.svelte';
  import { Viewport } from '../../../board/viewport.svelte.ts';
  import { useSay } from '../../../locales/context.ts';
  import type { RaceViewProps } from '../../game.ts';
  import type { Key } from '../keys.ts';
  import { createPainter } from '../painter.ts';
  import { tileNamesIn } from '../prompt.ts';
  import { raceShapeOf, sceneOf } from '../scene.ts';

  const {
    snapshot,
    send,
    round: deals,
    isClosed,
    covered,
  }: RaceViewProps<MemoryGridRaceSnapshot, MemoryGridRaceEvent> = $props();

  const say = useSay<Key>();

  const { round } = $derived(snapshot.context);
  const { size } = $derived(round);
  const phase = $derived(snapshot.value);
  // Until the round closes, one seat's answer would help the others.
  const scene = $derived(sceneOf(phase, round, isClosed));
  const { wash } = $derived(scene);
  const tileNames = $derived(tileNamesIn(say));

  const viewport = new Viewport(() => raceShapeOf(size));
  const painter = createPainter();
</script>

<Board
  label={say('menu.title.memory-grid')}
  {viewport}
  {painter}
  {scene}
  slowParts={{ wash }}
  cells={scene.tiles.map((cell) => ({ cell, label: tileNames[cell] }))}
  {covered}
  round="{deals} {phase}"
  ontap={(tile) => send({ type: 'tile.tap', tile })}
/>

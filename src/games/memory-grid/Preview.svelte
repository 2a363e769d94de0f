<script lang="ts">
  import {
    memoryGridPhase,
    type MemoryGridSnapshot,
  } from '../../../machines/games/memory-grid/chart.ts';
  import BoardPicture from '../../board/BoardPicture.svelte';
  import { createPainter } from './painter.ts';
  import { sceneOf, shapeOf } from './scene.ts';

  const { snapshot }: { snapshot?: MemoryGridSnapshot } = $props();

  const STILL = { size: 4, pattern: [1, 7, 8, 10, 15], found: [8], miss: null };

  const painter = createPainter();
  const round = $derived(snapshot?.context.round ?? STILL);
</script>

<BoardPicture
  shape={{ ...shapeOf(round.size), rimRem: 0.5 }}
  {painter}
  scene={sceneOf(snapshot ? memoryGridPhase(snapshot) : 'reveal', round)}
/>

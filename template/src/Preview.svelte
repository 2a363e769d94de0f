<!-- @component The board alone: the bot's game on the attract screen, or a still on the menu. -->
<script lang="ts">
  import BoardPicture from '../../src/board/BoardPicture.svelte';
  import type { GameSnapshot } from '../machines/chart.ts';
  import { painter } from './painter.ts';
  import { SHAPE, sceneOf, type Scene } from './scene.ts';

  const { snapshot }: { snapshot?: GameSnapshot } = $props();

  const STILL: Scene = [7, 12, 1, 15, 4, 9, 14, 6, 16, 2, 11, 8, 10, 5, 13, 3].map((number) => ({
    kind: number <= 4 ? 'found' : 'waiting',
    number,
  }));
</script>

<BoardPicture
  shape={{ ...SHAPE, rimRem: 0.5 }}
  {painter}
  scene={snapshot ? sceneOf(snapshot) : STILL}
/>

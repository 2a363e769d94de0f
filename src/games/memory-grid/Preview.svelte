<script lang="ts">
  import BoardPicture from '../../board/BoardPicture.svelte';
  import { createPainter } from './painter.ts';
  import { sceneOf, shapeOf } from './scene.ts';

  const round = { size: 4, pattern: [1, 7, 8, 10, 15], found: [8], miss: null };
</script>

<BoardPicture
  shape={{ ...shapeOf(round.size), rimRem: 0.5 }}
  painter={createPainter()}
  scene={sceneOf('reveal', round)}
/>

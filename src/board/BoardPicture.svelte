<!-- @component A board to look at, not to play. It fills its positioned parent. -->
<script lang="ts" generics="Scene">
  import BoardCanvas from './BoardCanvas.svelte';
  import type { BoardShape } from './camera.ts';
  import type { Painter } from './paint.ts';
  import { Viewport } from './viewport.svelte.ts';

  interface Props {
    shape: BoardShape;
    painter: Painter<Scene>;
    scene: Scene;
  }

  const { shape, painter, scene }: Props = $props();

  /** About 20 frames a second, since the demos run all day. */
  const REST_MS = 36;

  const viewport = new Viewport(() => shape);
</script>

<div {@attach viewport.measure}>
  <BoardCanvas geometry={viewport.geometry} {painter} {scene} restMs={REST_MS} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>

<!-- @component A board to look at, not to play. It fills its positioned parent. -->
<script lang="ts" generics="Scene">
  import BoardCanvas from './BoardCanvas.svelte';
  import type { BoardShape } from './camera.ts';
  import { backdropOf } from './geometry.ts';
  import { backdropRadius, type Painter } from './paint.ts';
  import { Viewport } from './viewport.svelte.ts';

  interface Props {
    shape: BoardShape;
    painter: Painter<Scene>;
    scene: Scene;
  }

  const { shape, painter, scene }: Props = $props();

  /** About 20 frames a second, since the demos run all day. */
  const FRAME_MS = 43;

  const viewport = new Viewport(() => shape);
  const { x, y, width, height } = $derived(backdropOf(viewport.geometry));
  // A canvas is opaque, so it is cut to the backdrop, and the page shows around it.
  const geometry = $derived.by(() => {
    const { bounds, rim } = viewport.geometry;
    return { ...viewport.geometry, view: { width, height }, bounds: { ...bounds, x: rim, y: rim } };
  });
</script>

<div class="room" {@attach viewport.measure}>
  <div
    class="backdrop"
    style:left="{x}px"
    style:top="{y}px"
    style:width="{width}px"
    style:height="{height}px"
    style:border-radius="{backdropRadius(geometry)}px"
  >
    <BoardCanvas {geometry} {painter} {scene} frameMs={FRAME_MS} />
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
  }

  .backdrop {
    position: absolute;
    overflow: clip;
  }
</style>

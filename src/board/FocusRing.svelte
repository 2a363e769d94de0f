<!-- @component Rings a block of cells, while the grid just before it has the focus. -->
<script lang="ts">
  import { rectOf, type Geometry } from './geometry.ts';

  interface Props {
    geometry: Geometry;
    first: number;
    last: number;
    /** Wherever the focus is. */
    isShown?: boolean;
  }

  const { geometry, first, last, isShown }: Props = $props();

  const [from, to] = $derived([rectOf(geometry, first), rectOf(geometry, last)]);
</script>

<div
  data-focus-ring
  class={{ isShown }}
  style:translate="{Math.min(from.x, to.x)}px {Math.min(from.y, to.y)}px"
  style:width="{Math.abs(to.x - from.x) + from.width}px"
  style:height="{Math.abs(to.y - from.y) + from.height}px"
  style:border-radius="{from.width * 0.12}px"
></div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: none;
    box-shadow:
      0 0 0 0.08rem var(--background),
      0 0 0 0.26rem var(--focus);
    pointer-events: none;
  }

  /* Every cell has a white outline there, so the ring is far thicker and has a colour of its own. */
  :global(.high-contrast) div {
    box-shadow:
      inset 0 0 0 0.1rem var(--background),
      0 0 0 0.45rem var(--focus),
      0 0 0 0.65rem var(--background);
  }

  .isShown,
  :global([role='grid']:focus-within) + div {
    display: block;
  }
</style>

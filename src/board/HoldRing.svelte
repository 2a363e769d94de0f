<!-- @component The progress of a long press, wide enough to show around the fingertip. -->
<script lang="ts">
  import type { Point } from '../../machines/plane.ts';

  const { at, ms }: { at: Point | undefined; ms: number } = $props();
</script>

<!-- It stays in the page, since adding and removing it would cost every tap a layout. -->
<svg
  data-hold-ring={at && ''}
  viewBox="-50 -50 100 100"
  aria-hidden="true"
  style:translate={at && `calc(${at.x}px - 50%) calc(${at.y}px - 50%)`}
  style:--hold="{ms}ms"
>
  <circle class="track" r="43" />
  <circle class="progress" r="43" pathLength="1" />
</svg>

<style>
  svg {
    position: absolute;
    z-index: 1;
    width: max(128px, 6rem);
    top: 0;
    left: 0;
    opacity: 0;
    rotate: -90deg;
    fill: none;
    pointer-events: none;
  }

  [data-hold-ring] {
    opacity: 1;
    /* It holds back at first, so that a plain tap neither flashes it nor waits on its frames. */
    animation: appear 0s 150ms backwards;
  }

  .track {
    stroke: var(--background);
    stroke-width: 13;
    opacity: 0.85;
  }

  .progress {
    stroke: var(--lit);
    stroke-width: 8;
    stroke-dasharray: 1;
  }

  [data-hold-ring] .progress {
    animation: fill calc(var(--hold) - 150ms) 150ms linear;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes fill {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>

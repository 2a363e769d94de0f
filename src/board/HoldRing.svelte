<!-- @component The progress of a long press, wide enough to show around the fingertip. -->
<script lang="ts">
  import type { Point } from '../../machines/plane.ts';

  const { at, ms }: { at: Point | undefined; ms: number } = $props();

  /** A plain tap is over sooner, so it neither flashes the ring nor waits for its frames. */
  const UNSEEN_MS = 150;

  let shownAt: Point | undefined = $state.raw();

  $effect(() => {
    if (!at) return undefined;
    const timer = setTimeout(() => (shownAt = at), UNSEEN_MS);
    return () => {
      clearTimeout(timer);
      shownAt = undefined;
    };
  });
</script>

<!-- It stays in the page, since adding and removing it would cost every tap a layout. -->
<svg
  data-hold-ring={at && ''}
  viewBox="-50 -50 100 100"
  aria-hidden="true"
  class={{ shown: shownAt }}
  style:translate={shownAt && `calc(${shownAt.x}px - 50%) calc(${shownAt.y}px - 50%)`}
  style:--filling="{ms - UNSEEN_MS}ms"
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

  .shown {
    opacity: 1;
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

  .shown .progress {
    animation: fill var(--filling) linear;
  }

  @keyframes fill {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>

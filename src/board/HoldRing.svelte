<!-- @component The progress of a long press, wide enough to show around the fingertip. -->
<script lang="ts">
  import type { Point } from '../../machines/plane.ts';

  const { at, ms }: { at: Point; ms: number } = $props();
</script>

<svg
  data-hold-ring
  viewBox="-50 -50 100 100"
  aria-hidden="true"
  style:left="{at.x}px"
  style:top="{at.y}px"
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
    translate: -50% -50%;
    rotate: -90deg;
    fill: none;
    pointer-events: none;
    /* It holds back at first, so that a plain tap does not flash it. */
    animation: appear var(--hold) linear;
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
    animation: fill var(--hold) linear;
  }

  @keyframes appear {
    0%,
    22% {
      opacity: 0;
    }
    36% {
      opacity: 1;
    }
  }

  @keyframes fill {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>

<!-- @component A pane that stands in for the kiosk's whole screen. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Now } from '../../machines/stopwatch.ts';
  import { provideNow } from '../actors/now.ts';
  import type { RunningDelay } from '../recording/step.ts';

  interface Props {
    now: Now;
    /** Of the charts' clock. A countdown keeps pace with it. */
    speed: number;
    delays: readonly RunningDelay[];
    children: Snippet;
  }

  const { now, speed, delays, children }: Props = $props();

  /** The least room, in rem, that the kiosk's layouts need along the short and the long side. */
  const NEEDS = { short: 34.3, long: 53.8 };

  let pane: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  /** A match that first saw the window's rem would find no room, and send its players away. */
  let hasRem = $state(false);

  provideNow(untrack(() => now));

  // The kiosk is sized in rem and the viewer in px, so the rem can follow this pane.
  $effect(() => {
    const rem = Math.min(
      Math.min(width, height) / NEEDS.short,
      Math.max(width, height) / NEEDS.long,
    );
    if (rem === 0) return;
    document.documentElement.style.fontSize = `${rem}px`;
    hasRem = true;
  });

  /** A countdown is a CSS animation, which knows nothing of the charts' clock. */
  function paceCountdowns(rate: number, running: readonly RunningDelay[]): void {
    const countdowns = [...pane.querySelectorAll('[data-countdown]')];
    for (const animation of countdowns.flatMap((one) => one.getAnimations({ subtree: true }))) {
      const delay = running.find(({ ms }) => ms === animation.effect?.getTiming().duration);
      animation.playbackRate = rate;
      if (delay) animation.currentTime = now() - delay.startedAt;
    }
  }

  $effect(() => paceCountdowns(speed, delays));
</script>

<!-- A right-click plants a flag, so the browser's menu must stay shut. -->
<div
  class="screen"
  role="presentation"
  data-miniature
  bind:this={pane}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onanimationstart={() => paceCountdowns(speed, delays)}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#if hasRem}{@render children()}{/if}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    overflow: clip;
    font-size: 1rem;
    container: screen / size;
  }
</style>

<!-- @component A result's place, under the board. One that comes while tiles are being chosen waits, or the board would shrink under a finger. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    isChoosing: boolean;
    isOver: boolean;
    children?: Snippet;
  }

  const { isChoosing, isOver, children }: Props = $props();

  let element: HTMLElement | undefined = $state();

  // Derived, so that the effect runs as the choosing starts, and not again at each tap.
  const isHeld = $derived(isChoosing);
  $effect(() => {
    if (element) element.hidden = isHeld && element.childElementCount === 0;
  });
</script>

<div bind:this={element} class={{ playing: !isOver }}>{@render children?.()}</div>

<style>
  /* With the chart open on a small screen, it would leave no board to play on. */
  @container screen (orientation: portrait) {
    @container stage (height < 45rem) {
      :global(.shared) .playing {
        display: none;
      }
    }
  }
</style>

<!-- @component A result's place, under the board. One that comes while tiles are being chosen waits, or the board would shrink under a finger. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { isChoosing, children }: { isChoosing: boolean; children?: Snippet } = $props();

  let element: HTMLElement | undefined = $state();

  // Derived, so that the effect runs as the choosing starts, and not again at each tap.
  const isHeld = $derived(isChoosing);
  $effect(() => {
    if (element) element.hidden = isHeld && element.childElementCount === 0;
  });
</script>

<div bind:this={element}>{@render children?.()}</div>

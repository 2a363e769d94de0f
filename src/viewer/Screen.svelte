<!-- @component A pane that stands in for the kiosk's whole screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  /** The least room, in rem, that the kiosk's layouts need along the short and the long side. */
  const NEEDS = { short: 34.3, long: 53.8 };

  let width = $state(0);
  let height = $state(0);

  // The kiosk is sized in rem and the viewer in px, so the rem can follow this pane.
  $effect(() => {
    const rem = Math.min(
      Math.min(width, height) / NEEDS.short,
      Math.max(width, height) / NEEDS.long,
    );
    if (rem > 0) document.documentElement.style.fontSize = `${rem}px`;
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>{@render children()}</div>

<style>
  div {
    position: relative;
    min-height: 0;
    overflow: clip;
    font-size: 1rem;
    container: screen / size;
  }
</style>

<!-- @component Draws shapes as Lucide does. -->
<script lang="ts">
  const { shapes, fill }: { shapes: string; fill?: string } = $props();
</script>

<svg
  class="lucide"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill={fill ?? 'none'}
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The build takes them from Lucide. -->
  {@html shapes}
</svg>

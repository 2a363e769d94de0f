<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    gap: 0.5rem;
  }

  div > :global(button.square) {
    flex-grow: 1;
  }
</style>

<!-- @component For a screen that lies flat: the same words along each edge, facing whoever stands there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TURNS } from '../../../machines/plane.ts';
  import Turned from '../../controls/Turned.svelte';

  const { edge, children }: { edge: Snippet; children: Snippet } = $props();
</script>

<div class="table">
  {#each TURNS as turn (turn)}
    <!-- A screen reader needs them once. -->
    <div style:grid-area="edge{turn}" aria-hidden={turn !== 0} inert={turn !== 0} data-edge={turn}>
      <Turned by={turn}><div class="edge">{@render edge()}</div></Turned>
    </div>
  {/each}
  <div class="middle">{@render children()}</div>
</div>

<style>
  .table {
    --edge: 8.4rem;
    /* The corners are for the Access and Lower buttons. */
    display: grid;
    grid-template:
      '. edge180 .' var(--edge)
      'edge90 middle edge270' minmax(0, 1fr)
      '. edge0 .' var(--edge)
      / var(--edge) minmax(0, 1fr) var(--edge);
    height: 100%;
    background: var(--glowing);
  }

  .edge {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    align-items: center;
    justify-content: end;
    height: 100%;
    padding-bottom: 0.6rem;
  }

  .middle {
    display: grid;
    grid-area: middle;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    justify-items: center;
    padding: 0.4rem;
  }
</style>

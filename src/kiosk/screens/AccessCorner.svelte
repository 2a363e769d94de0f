<!-- @component The Access button, for a screen that has no toolbar. -->
<script lang="ts">
  import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
  import AccessButton from './AccessButton.svelte';

  const { send }: { send: (event: KioskEvent) => void } = $props();
</script>

<div class="handed"><AccessButton {send} /></div>

<style>
  div {
    position: absolute;
    inset-inline-end: 1rem;
    bottom: 1rem;
    z-index: 2;
  }
</style>

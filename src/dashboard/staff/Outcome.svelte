<!-- @component How the last errand went. -->
<script lang="ts">
  import type { ErrandSnapshot } from '../../../machines/dashboard/errand/chart.ts';
  import CauseText from '../../controls/CauseText.svelte';
  import { useSay } from '../../locales/context.ts';
  import { causesOf } from './errands.ts';

  const { errand }: { errand: ErrandSnapshot } = $props();

  const say = useSay();
</script>

<div aria-live="polite" data-outcome>
  {#if errand.hasTag('done')}<p class="good">{say('dashboard.done')}</p>{/if}
  {#each causesOf(errand) as cause, index (index)}
    <p class="wrong"><CauseText {cause} otherwise="cause.unforeseen" /></p>
  {/each}
</div>

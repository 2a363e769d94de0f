<script lang="ts">
  import { useSay } from '../../locales/context.ts';
  import { USAGE_CSV_PATH } from '../../protocol/staff.ts';
  import UsageCharts from '../../scores/UsageCharts.svelte';
  import type { DashboardClient } from '../client.ts';
  import KioskPicker from './KioskPicker.svelte';
  import type { Overview } from './overview.ts';

  interface Props {
    client: DashboardClient;
    overview: Overview;
    isStale: boolean;
    /** Empty for all of them. */
    chosen: string;
    onchoose: (name: string) => void;
  }

  const { client, overview, isStale, chosen, onchoose }: Props = $props();

  const say = useSay();

  function exportCsv(): void {
    client.download(USAGE_CSV_PATH, { kiosk: chosen || undefined, lang: say.language });
  }
</script>

<KioskPicker kiosks={overview.kiosks} {chosen} {onchoose} />
<div>
  {#if overview.usage && overview.subject.kiosk === chosen}
    <UsageCharts usage={overview.usage} onexport={exportCsv} />
  {:else if !isStale}
    <p>{say('dashboard.loading')}</p>
  {/if}
</div>

<style>
  div {
    height: clamp(22rem, 100vh - 16.5rem, 35rem);
    margin-top: 0.8rem;
  }
</style>

<script lang="ts">
  import { useLanguage } from '../../locales/language.ts';
  import { USAGE_CSV_PATH, type KioskStatus } from '../../protocol/staff.ts';
  import UsageCharts from '../../scores/UsageCharts.svelte';
  import type { DashboardClient } from '../client.ts';
  import { dashboardMessages } from '../messages.ts';

  interface Props {
    client: DashboardClient;
    kiosks: readonly KioskStatus[];
    /** Empty for all of them. */
    chosen: string;
  }

  let { client, kiosks, chosen = $bindable() }: Props = $props();

  const language = useLanguage();
  const say = $derived(dashboardMessages[language()]);
  const kiosk = $derived(chosen || undefined);

  function exportCsv(): void {
    location.assign(client.addressOf(USAGE_CSV_PATH, { kiosk, lang: language() }));
  }
</script>

<label>
  {say.columns.kiosk}
  <select bind:value={chosen}>
    <option value="">{say.allKiosks}</option>
    {#each kiosks as { name } (name)}<option value={name}>{name}</option>{/each}
  </select>
</label>
<div>
  {#await client.readUsage(kiosk)}
    <p>{say.loading}</p>
  {:then usage}
    <UsageCharts {usage} onexport={exportCsv} />
  {:catch}
    <p role="alert">{say.unreachable}</p>
  {/await}
</div>

<style>
  label {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    margin-bottom: 0.8rem;
    font-size: 1.2rem;
  }

  select {
    min-width: 0;
    padding: 0.6rem;
    border: 0.08rem solid var(--outline);
    border-radius: 0.8rem;
    font: inherit;
    color: inherit;
    background: var(--quiet);
  }

  div {
    height: 35rem;
  }
</style>

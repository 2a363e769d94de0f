<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../../controls/Button.svelte';
  import { useSay } from '../../locales/context.ts';
  import { REPORT_CSV_PATH } from '../../protocol/staff.ts';
  import MonthPicker from '../../scores/MonthPicker.svelte';
  import MonthTables from '../../scores/MonthTables.svelte';
  import type { DashboardClient } from '../client.ts';
  import KioskPicker from './KioskPicker.svelte';
  import type { Overview, Subject } from './overview.ts';

  interface Props {
    client: DashboardClient;
    overview: Overview;
    subject: Subject;
    onpick: (change: Partial<Subject>) => void;
  }

  const { client, overview, subject, onpick }: Props = $props();

  const say = useSay();
  const { kiosk, month } = $derived(subject);

  function exportCsv(): void {
    client.download(REPORT_CSV_PATH, { month, kiosk: kiosk || undefined, lang: say.language });
  }
</script>

<div class="controls unprinted">
  <KioskPicker
    kiosks={overview.kiosks}
    chosen={kiosk}
    onchoose={(name) => onpick({ kiosk: name })}
  />
  <div><MonthPicker {month} onpick={(picked) => onpick({ month: picked })} /></div>
  <div class="files">
    <Button icon={Printer} label={say('report.print')} onpress={() => print()} />
    <Button icon={Download} label={say('usage.exportCsv')} onpress={exportCsv} />
  </div>
</div>
{#if overview.report}
  <article>
    <!-- Named by what was read, which may lag behind what has been picked. -->
    <MonthTables
      report={overview.report}
      title={overview.subject.kiosk || say('dashboard.allKiosks')}
    />
  </article>
{/if}

<style>
  .controls,
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 2rem;
    align-items: center;
  }

  .controls > div:not(.files) {
    flex: 0 1 20rem;
  }

  .files {
    gap: 0.6rem;
    margin-inline-start: auto;
  }

  article {
    margin-top: 1rem;
    padding: min(1.4rem, 2.5vw);
    border-radius: 0.8rem;
    font-size: min(1.15rem, 3.7vw);
    background: var(--board);
  }
</style>

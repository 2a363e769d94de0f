<!-- @component The last weeks as charts, or any month as a report. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { flushSync, getAllContexts, mount, unmount } from 'svelte';
  import { titleIn } from '../../../../machines/kiosk/settings.ts';
  import type { StaffEvent } from '../../../../machines/kiosk/staff/chart.ts';
  import { settingsIn, type Report } from '../../../../machines/kiosk/staff/context.ts';
  import Button from '../../../controls/Button.svelte';
  import { useSay } from '../../../locales/context.ts';
  import { langAttribute } from '../../../locales/language.ts';
  import { directionOf } from '../../../locales/writing.ts';
  import { usageHeadings } from '../../../scores/csv.ts';
  import styles from '../../../scores/month-report.css?inline';
  import { monthOf, reportCsv, reportFor } from '../../../scores/month-report.ts';
  import MonthPicker from '../../../scores/MonthPicker.svelte';
  import MonthTables from '../../../scores/MonthTables.svelte';
  import UsageCharts from '../../../scores/UsageCharts.svelte';

  const { report, send }: { report: Report; send: (event: StaffEvent) => void } = $props();

  /** As many as fit the smallest screen. The files have them all. */
  const ROWS = 3;

  const say = useSay();
  const context = getAllContexts();

  let month: string | undefined = $state();
  const shown = $derived(month === undefined ? undefined : reportFor(month, report.months ?? {}));
  const title = $derived(titleIn(settingsIn(report).title, say.language));

  function save(extension: 'csv' | 'html', text: string): void {
    const file = { name: month ?? '', extension, text };
    send({ type: 'usage.export', language: say.language, month: file });
  }

  /** A kiosk has no printer, and its browser is not allowed a print dialog. */
  function printablePage(props: { report: NonNullable<typeof shown>; title: string }): string {
    const page = document.implementation.createHTMLDocument(`${title} ${month}`);
    page.documentElement.lang = langAttribute(say.language);
    page.documentElement.dir = directionOf(say.language);
    const style = page.head.appendChild(page.createElement('style'));
    style.textContent = `body { max-width: 60rem; margin: 2rem auto; font-family: sans-serif } ${styles}`;
    const target = document.createElement('main');
    const tables = mount(MonthTables, { target, props, context });
    flushSync();
    page.body.append(target.cloneNode(true));
    void unmount(tables);
    // The byte-order mark tells a browser its encoding.
    return `\uFEFF<!doctype html>${page.documentElement.outerHTML}`;
  }
</script>

{#if !report.usage}
  <p>{say('staff.usageUnreadable')}</p>
{:else if shown}
  <div class="month">
    <div class="tables"><MonthTables report={shown} most={ROWS} /></div>
    <div class="controls">
      <Button
        icon={ChartColumn}
        iconOnly
        label={say('report.toCharts')}
        onpress={() => (month = undefined)}
      />
      <MonthPicker month={shown.month} onpick={(picked: string) => (month = picked)} />
      <Button
        icon={Printer}
        label={say('report.saveToPrint')}
        onpress={() => save('html', printablePage({ report: shown, title }))}
      />
      <Button
        icon={Download}
        label={say('usage.exportCsv')}
        onpress={() => save('csv', reportCsv(shown, title, say))}
      />
    </div>
  </div>
{:else}
  <UsageCharts
    usage={report.usage}
    onexport={() =>
      send({ type: 'usage.export', language: say.language, headings: usageHeadings(say) })}
  >
    <Button
      icon={CalendarDays}
      label={say('dashboard.sections.report')}
      onpress={() => (month = monthOf(new Date()))}
    />
  </UsageCharts>
{/if}

<style>
  p {
    place-self: center;
    color: var(--wrong-text);
  }

  .month {
    --row-padding: 0.25em;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
    font-size: 1.05rem;
  }

  .tables {
    overflow: auto;
  }

  .tables,
  .tables :global(*) {
    touch-action: pan-x pan-y;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
</style>

<!-- @component A month's report as plain tables, which print as they are. -->
<script lang="ts">
  import { useSay } from '../locales/context.ts';
  import { minutesAndSeconds, numberText } from '../locales/formats.ts';
  import './month-report.css';
  import {
    FIGURES,
    figuresOf,
    gamesWithoutDetails,
    hourText,
    monthAfter,
    monthText,
    visitsBy,
    type Figure,
    type MonthReport,
  } from './month-report.ts';

  interface Props {
    report: MonthReport;
    /** Whose it is. Without one it has no heading. */
    title?: string;
    /** How many languages and hours are listed, where there is little room. */
    most?: number;
  }

  const { report, title, most }: Props = $props();

  const BUSIEST_HOURS = 5;

  const say = useSay();
  const now = $derived(figuresOf(report.counts));
  const before = $derived(figuresOf(report.before));
  const undetailed = $derived(
    gamesWithoutDetails(report.counts) + gamesWithoutDetails(report.before),
  );

  function figureText(value: number | undefined, figure?: Figure): string {
    if (value === undefined) return '–';
    if (figure !== 'stay') return numberText(value, say.language);
    return minutesAndSeconds(Math.round(value));
  }

  function changeText(value?: number, earlier?: number): string {
    if (value === undefined || !earlier) return '–';
    const options = { style: 'percent', signDisplay: 'exceptZero' } as const;
    return numberText(value / earlier - 1, say.language, options);
  }

  function languageText(tag: string): string {
    try {
      return new Intl.DisplayNames(say.language, { type: 'language' }).of(tag) ?? tag;
    } catch {
      return tag;
    }
  }
</script>

{#snippet heading(first: string)}
  <thead>
    <tr>
      <th scope="col">{first}</th>
      {#each [report.month, monthAfter(report.month, -1)] as month (month)}
        <th scope="col">{monthText(month, say.language, 'short')}</th>
      {/each}
      <th scope="col">{say('report.change')}</th>
    </tr>
  </thead>
{/snippet}

{#snippet row(name: string, value?: number, earlier?: number, figure?: Figure)}
  <tr data-figure={figure}>
    <th scope="row"><bdi>{name}</bdi></th>
    <td>{figureText(value, figure)}</td>
    <td>{figureText(earlier, figure)}</td>
    <td><bdi>{changeText(value, earlier)}</bdi></td>
  </tr>
{/snippet}

<section class="month-report" data-report={report.month}>
  {#if title}<h2><bdi>{title}</bdi> · {monthText(report.month, say.language)}</h2>{/if}
  <table>
    {@render heading(say('report.figure'))}
    <tbody>
      {#each FIGURES as figure (figure)}
        {@render row(say(`report.figures.${figure}`), now[figure], before[figure], figure)}
      {/each}
    </tbody>
  </table>
  <div>
    {#each ['language', 'hour'] as const as kind (kind)}
      {const rows = $derived(
        visitsBy(kind, report).slice(0, most ?? (kind === 'hour' ? BUSIEST_HOURS : undefined)),
      )}
      <table data-visits-by={kind}>
        {@render heading(say(`report.by.${kind}`))}
        <tbody>
          {#each rows as { name, visits, before: earlier } (name)}
            {@render row((kind === 'hour' ? hourText : languageText)(name), visits, earlier)}
          {:else}
            {@render row('–')}
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
  {#if title}<p>{say('report.method')}</p>{/if}
  {#if undetailed > 0}<p>{say('report.undetailed', { count: undetailed })}</p>{/if}
</section>

/** A month's figures beside those of the month before, for a kiosk and for the dashboard. */
import { ranked, type Counts } from '../../machines/scores/counts.ts';
import { dateText } from '../locales/formats.ts';
import type { Say } from '../locales/say.ts';
import { localDay } from './calendar.ts';
import { csvHeading, csvLine } from './csv.ts';

export const MONTH = /^[1-9]\d{3}-(0[1-9]|1[0-2])$/;

export interface MonthReport {
  /** As `YYYY-MM`. */
  month: string;
  counts: Counts;
  before: Counts;
}

export const FIGURES = ['visits', 'stay', 'games', 'finished', 'abandoned', 'matches'] as const;
export type Figure = (typeof FIGURES)[number];

export function monthOf(time: Date): string {
  return localDay(time).slice(0, 7);
}

export function monthAfter(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function monthText(
  month: string,
  language: string,
  form: 'long' | 'short' = 'long',
): string {
  return dateText(`${month}-01`, language, { year: 'numeric', month: form, timeZone: 'UTC' });
}

export function reportFor(month: string, months: Readonly<Record<string, Counts>>): MonthReport {
  return { month, counts: months[month] ?? {}, before: months[monthAfter(month, -1)] ?? {} };
}

/** In seconds. */
function medianStay(counts: Counts): number | undefined {
  const stays = ranked(counts, 'stay').sort(([a], [b]) => Number(a) - Number(b));
  const total = stays.reduce((sum, [, visits]) => sum + visits, 0);
  const nth = (place: number): number => {
    let passed = 0;
    return Number(stays.find(([, visits]) => (passed += visits) >= place)?.[0]);
  };
  return total > 0 ? (nth(Math.ceil(total / 2)) + nth(Math.floor(total / 2) + 1)) / 2 : undefined;
}

/** A figure is undefined where nothing was counted for it, which is not the same as none. */
export function figuresOf(counts: Counts): Record<Figure, number | undefined> {
  const { visits = 0, games = 0, begun = 0, finished = 0, matches = 0 } = counts;
  const ifCounted = (value: number): number | undefined =>
    games > 0 && begun === 0 ? undefined : value;
  return {
    visits,
    stay: medianStay(counts),
    games,
    finished: ifCounted(finished),
    // A game may begin in one month and end in the next.
    abandoned: ifCounted(Math.max(begun - finished, 0)),
    matches: ifCounted(matches),
  };
}

/** Games from before a kiosk's upgrade, of which only the start is known. */
export function gamesWithoutDetails({ games = 0, begun = 0 }: Counts): number {
  return Math.max(games - begun, 0);
}

/** Each language or hour that had a visit in either month: this month's busiest first. */
export function visitsBy(
  kind: 'language' | 'hour',
  { counts, before }: MonthReport,
): { name: string; visits?: number; before?: number }[] {
  // An earlier release counted visits, but not their languages.
  const visitsIn = (month: Counts, name: string): number | undefined =>
    month.visits && ranked(month, kind).length === 0 ? undefined : (month[`${kind} ${name}`] ?? 0);
  const names = [...ranked(counts, kind), ...ranked(before, kind)].map(([name]) => name);
  return [...new Set(names)].map((name) => ({
    name,
    visits: visitsIn(counts, name),
    before: visitsIn(before, name),
  }));
}

export function hourText(hour: string): string {
  return [hour, String(Number(hour) + 1)].map((one) => `${one.padStart(2, '0')}:00`).join('–');
}

export function reportCsv(report: MonthReport, kiosk: string, say: Say): string {
  const [now, before] = [figuresOf(report.counts), figuresOf(report.before)];
  const rows = [
    ...FIGURES.map((figure) => [
      say(`report.figures.${figure}`),
      figure === 'stay' ? say('report.seconds') : '',
      now[figure] ?? '',
      before[figure] ?? '',
    ]),
    ...(['language', 'hour'] as const).flatMap((kind) =>
      visitsBy(kind, report).map((row) => [
        say(`report.by.${kind}`),
        kind === 'hour' ? hourText(row.name) : row.name,
        row.visits ?? '',
        row.before ?? '',
      ]),
    ),
  ];
  const names = [say('usage.columns.kiosk'), say('report.figure'), say('report.detail')];
  return (
    csvHeading([...names, report.month, monthAfter(report.month, -1)]) +
    rows.map((row) => csvLine([kiosk, ...row])).join('')
  );
}

/** The staff screen sets the same hours for every day. The file can say more. */
import { endsOf } from '../../../../machines/kiosk/opening-hours.ts';
import { WEEKDAYS, type OpeningHours } from '../../../../machines/kiosk/settings.ts';

export type Ends = readonly [from: number, until: number];

export const USUAL_HOURS: Ends = [9 * 60, 17 * 60];

export function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function everyDay(ends: Ends): OpeningHours {
  const spans = [ends.map(clockText).join('-')];
  return { sun: spans, mon: spans, tue: spans, wed: spans, thu: spans, fri: spans, sat: spans };
}

/** The one span that every day has, if the hours are that simple. */
export function dailyEnds(hours: OpeningHours): Ends | undefined {
  const [span] = hours.mon;
  return span && WEEKDAYS.every((day) => hours[day].join() === span) ? endsOf(span) : undefined;
}

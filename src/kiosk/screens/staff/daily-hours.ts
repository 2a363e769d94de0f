/** The staff screen sets the same hours for every day. The file can say more. */
import { endsOf } from '../../../../machines/kiosk/opening-hours.ts';
import { WEEKDAYS, type OpeningHours } from '../../../../machines/kiosk/settings.ts';

type Ends = readonly [from: number, until: number];

const USUAL_HOURS: Ends = [9 * 60, 17 * 60];
const STEP_MINUTES = 30;
const DAY_MINUTES = 24 * 60;

export function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

/** Moves the opening (end 0) or the closing (end 1) of every day by one step. */
export function stepHours(
  hours: OpeningHours | null,
  end: number,
  direction: number,
): OpeningHours {
  const ends = ((hours && dailyEnds(hours)) ?? USUAL_HOURS).map((minutes, index) =>
    index === end ? (minutes + direction * STEP_MINUTES + DAY_MINUTES) % DAY_MINUTES : minutes,
  );
  const spans = [ends.map(clockText).join('-')];
  return { sun: spans, mon: spans, tue: spans, wed: spans, thu: spans, fri: spans, sat: spans };
}

/** The one span that every day has, if the hours are that simple. */
export function dailyEnds(hours: OpeningHours): Ends | undefined {
  const [span] = hours.mon;
  return span && WEEKDAYS.every((day) => hours[day].join() === span) ? endsOf(span) : undefined;
}

/** The staff screen sets the same hours for every day. The file can say more. */
import { clockText, datesIn, endsOf } from '../../../../machines/kiosk/opening-hours.ts';
import { WEEKDAYS, type OpeningHours } from '../../../../machines/kiosk/settings.ts';
import { nextStep } from './setting-steps.ts';

type Ends = readonly [from: number, until: number];

const USUAL_HOURS: Ends = [9 * 60, 17 * 60];
const STEP_MINUTES = 30;
const DAY_MINUTES = 24 * 60;

/** Moves the opening (end 0) or the closing (end 1) of every day by one step. */
export function stepHours(
  hours: OpeningHours | null,
  end: number,
  direction: number,
): OpeningHours {
  const before = (hours && dailyEnds(hours)) ?? USUAL_HOURS;
  const move = ([from, until]: Ends): Ends => {
    const moved =
      (nextStep(end === 0 ? from : until, STEP_MINUTES, direction) + DAY_MINUTES) % DAY_MINUTES;
    return end === 0 ? [moved, until] : [from, moved || DAY_MINUTES];
  };
  const once = move(before);
  // As in the file, a span may not end as it begins.
  const spans = [(once[0] === once[1] ? move(once) : once).map(clockText).join('-')];
  return { sun: spans, mon: spans, tue: spans, wed: spans, thu: spans, fri: spans, sat: spans };
}

/** Why hours that have no `dailyEnds` are beyond the dials. */
export function patternOf(hours: OpeningHours): 'byDay' | 'split' | 'closed' {
  if (datesIn(hours).length > 0) return 'byDay';
  if (WEEKDAYS.some((day) => hours[day].join() !== hours.mon.join())) return 'byDay';
  return hours.mon.length > 0 ? 'split' : 'closed';
}

/** The one span that every day has, if the hours are that simple. */
export function dailyEnds(hours: OpeningHours): Ends | undefined {
  // What staff set replaces the file's hours, so it would hide these dates and any later ones.
  if (datesIn(hours).length > 0) return undefined;
  const [span] = hours.mon;
  return span && WEEKDAYS.every((day) => hours[day].join() === span) ? endsOf(span) : undefined;
}

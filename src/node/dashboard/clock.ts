/** A kiosk's clock may be wrong. This decides when to trust it, and which day a result is for. */
import { CLOCK_TOLERANCE_MS } from '../../protocol/staff.ts';
import { localDay, midnight, periodStart } from '../../scores/calendar.ts';

/** A clock that is being corrected may step back between a game and its upload. */
const STEP_BACK_MS = 60_000;

/** One request's time, by the kiosk's clock and by the server's. */
export interface Contact {
  sentAt: number;
  now: number;
}

export function isClockRight({ sentAt, now }: Contact): boolean {
  return Math.abs(sentAt - now) <= CLOCK_TOLERANCE_MS;
}

/** The day that a result counts for, unless its date cannot be believed. */
export function dayOf(finishedAt: number, contact: Contact): string | undefined {
  const isFuture = finishedAt > Math.max(contact.sentAt, contact.now) + STEP_BACK_MS;
  if (isFuture || !isClockRight(contact)) return undefined;
  // A clock that is a little fast gets no early start on tomorrow.
  return localDay(new Date(Math.min(finishedAt, contact.now)));
}

/** The days of a period so far, as `YYYY-MM-DD`. */
export function daysOf(period: 'today' | 'week', now: number): string[] {
  const start = periodStart(period, new Date(now));
  const week = Array.from({ length: 7 }, (_, later) => midnight(start, later));
  return week.filter((day) => day.getTime() <= now).map(localDay);
}

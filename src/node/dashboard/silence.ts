/** Whether a kiosk that has not checked in should have. It may be switched off while it is closed. */
import { SILENCE_MS } from '../../../machines/dashboard/alerts/chart.ts';
import { isOpenAt } from '../../../machines/kiosk/opening-hours.ts';
import type { KioskHealth } from '../../protocol/dashboard.ts';

const HOUR_MS = 3_600_000;
/** Longer than a weekend. */
const HOURS_LOOKED_BACK = 72;

type Hours = Pick<KioskHealth, 'openingHours' | 'timeZone'> | null;

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetMs(timeZone: string, time: number): number {
  const format =
    offsetFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Whether it had been open for long enough to be heard, at any of those times. */
function wasDue(kiosk: Hours, times: readonly number[], now: number): boolean {
  if (!kiosk?.openingHours) return true;
  const offset = offsetMs(kiosk.timeZone, now);
  const isOpen = (time: number): boolean => {
    const local = new Date(time + offset);
    return isOpenAt(
      kiosk.openingHours,
      local.getUTCDay(),
      local.getUTCHours() * 60 + local.getUTCMinutes(),
      { year: local.getUTCFullYear(), month: local.getUTCMonth() + 1, day: local.getUTCDate() },
    );
  };
  return times.some((time) => isOpen(time) && isOpen(time - SILENCE_MS));
}

export function isDueNow(kiosk: Hours, now: number): boolean {
  return wasDue(kiosk, [now], now);
}

/** A kiosk that failed by day is still silent at night, and not merely closed. */
export function wasDueSince(kiosk: Hours, lastContact: number, now: number): boolean {
  const first = lastContact + SILENCE_MS;
  const hourly = Array.from({ length: HOURS_LOOKED_BACK }, (_, ago) => now - ago * HOUR_MS);
  return wasDue(kiosk, [first, ...hourly.filter((time) => time > first)], now);
}

import type { Cause } from '../../../machines/cause.ts';
import { SILENCE_MS } from '../../../machines/dashboard/alerts/chart.ts';
import type { KioskHealth } from '../../protocol/dashboard.ts';
import { CLOCK_TOLERANCE_MS, type KioskStatus } from '../../protocol/staff.ts';
import { numberText } from '../../locales/formats.ts';
import type { Language } from '../../locales/tags.ts';

/** `inTouch` is all that is known of release 480edbd. */
export type KioskState = KioskHealth['state'] | 'inTouch' | 'silent' | 'unheard' | 'revoked';

export function stateOf({ revoked, silentMs, health, isOffAfterHours }: KioskStatus): KioskState {
  if (revoked) return 'revoked';
  if (silentMs === null) return 'unheard';
  if (silentMs <= SILENCE_MS) return health?.state ?? 'inTouch';
  return isOffAfterHours ? 'closed' : 'silent';
}

export function isInTouch({ revoked, silentMs }: KioskStatus): boolean {
  return !revoked && silentMs !== null && silentMs <= SILENCE_MS;
}

export interface Problem {
  kind: 'storage' | 'backups' | 'settings';
  cause: Cause;
}

/** Those that lasted at its last check-in. */
export function problemsOf({ health }: KioskStatus): Problem[] {
  const of = (kind: Problem['kind'], ...causes: (Cause | undefined)[]): Problem[] =>
    causes.flatMap((cause) => (cause ? { kind, cause } : []));
  return [
    ...of('storage', health?.storageProblem),
    ...of('backups', health?.backupProblem),
    ...of('settings', ...(health?.settingsProblems ?? []), health?.managed?.offered?.refusal),
  ];
}

export function hasWrongClock({ clockAheadMs }: KioskStatus): boolean {
  return Math.abs(clockAheadMs ?? 0) > CLOCK_TOLERANCE_MS;
}

/** Those that need a visit come first. */
export function byUrgency(kiosks: readonly KioskStatus[]): KioskStatus[] {
  const needsVisit = (kiosk: KioskStatus): number =>
    Number(
      !kiosk.revoked &&
        (stateOf(kiosk) === 'silent' || hasWrongClock(kiosk) || problemsOf(kiosk).length > 0),
    );
  return kiosks.toSorted((a, b) => needsVisit(b) - needsVisit(a));
}

const UNITS = [
  ['year', 365.25 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
] as const;

/** Roughly, as in "3 hours". */
export function spanText(ms: number, language: Language): string {
  const [unit, size] = UNITS.find(([, one]) => Math.abs(ms) >= 1.5 * one) ?? ['minute', 60_000];
  return numberText(Math.round(Math.abs(ms) / size), language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}

/** Reads a monotonic clock, in milliseconds. */
export type Now = () => number;

// Browsers, workers and Node all have this one.
declare const performance: { now: Now };

/** The clock for hosts that inject none. */
export const monotonicNow: Now = () => performance.now();

export interface Stopwatch {
  /** Time counted before the present stretch. */
  readonly bankedMs: number;
  /** When the present stretch began, or null while stopped. */
  readonly runningSince: number | null;
}

export const RESET_STOPWATCH: Stopwatch = { bankedMs: 0, runningSince: null };

export function elapsedMs({ bankedMs, runningSince }: Stopwatch, now: number): number {
  return runningSince === null ? bankedMs : bankedMs + now - runningSince;
}

export function started(watch: Stopwatch, now: number): Stopwatch {
  return { bankedMs: elapsedMs(watch, now), runningSince: now };
}

export function stopped(watch: Stopwatch, now: number): Stopwatch {
  return { bankedMs: elapsedMs(watch, now), runningSince: null };
}

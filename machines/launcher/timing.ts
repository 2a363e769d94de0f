/** When the launcher gives up on a browser, and how long it waits before starting another. */

/** A page that has sent no heartbeat for this long is taken for dead. */
export const SILENCE_MS = 10_000;

const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;

/** After this many heartbeats, about half a minute's worth, earlier failures are forgotten. */
const STEADY_BEATS = 15;

/** Any heartbeat cuts the count of failures to this, so the next pause is 4 s at most. */
const MAX_FAILURES_AFTER_A_BEAT = 3;

export interface BrowserCounts {
  /** How many browsers in a row have failed. */
  failures: number;
  /** How many heartbeats the present browser has sent. */
  beats: number;
}

export function pauseAfter(failures: number): number {
  return Math.min(SHORTEST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
}

export function afterBeat({ failures, beats }: BrowserCounts): BrowserCounts {
  const isSteady = beats + 1 >= STEADY_BEATS;
  return {
    beats: beats + 1,
    failures: isSteady ? 0 : Math.min(failures, MAX_FAILURES_AFTER_A_BEAT),
  };
}

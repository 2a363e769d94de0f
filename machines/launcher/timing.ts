/** How long the launcher bears with a browser, and how long it waits before trying another. */

/** A page that has not been heard for this long is dead. */
export const SILENCE_MS = 10_000;

const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;

/** Half a minute of heartbeats. */
const STEADY_BEATS = 15;

/** Keeps the next pause to 4 s, so that a browser that does work is always back within 30 s. */
const MOST_HELD_AGAINST_A_LIVE_PAGE = 3;

/** How the browser has been doing. */
export interface Form {
  /** In a row. */
  failures: number;
  /** From the present browser. */
  beats: number;
}

export function pauseAfter(failures: number): number {
  return Math.min(SHORTEST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
}

export function afterBeat({ failures, beats }: Form): Form {
  const isSteady = beats + 1 >= STEADY_BEATS;
  return {
    beats: beats + 1,
    failures: isSteady ? 0 : Math.min(failures, MOST_HELD_AGAINST_A_LIVE_PAGE),
  };
}

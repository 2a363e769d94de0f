/** Top scores, as a kiosk and the dashboard both know them. */
import type { Best, Category } from '../game.ts';

/** Calendar periods, in local time. A week begins on Monday. */
export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** How many entries a board shows. */
export const TOP_SIZE = 10;

// Chosen so that no pairing is an insult in English or in Chinese.
export const COLOURS = ['red', 'orange', 'gold', 'green', 'blue', 'purple'] as const;
export const ANIMALS = ['cat', 'rabbit', 'panda', 'squirrel', 'bird', 'fish'] as const;

/** How a visitor signs a score. No name or other personal data is ever asked for. */
export interface Signature {
  colour: (typeof COLOURS)[number];
  animal: (typeof ANIMALS)[number];
}

export interface Entry {
  /** The id of the result. */
  id: string;
  score: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
  signature?: Signature;
  /** The kiosk's name, on the dashboard. */
  kiosk?: string;
}

export interface BoardName {
  game: string;
  category: Category;
}

export interface TopScores extends BoardName {
  /** The best first. Of equal scores, the earliest comes first. */
  entries: Entry[];
}

/** Every board of every game, for one period. */
export interface Leaderboards {
  /** This kiosk's own scores, or those of all the kiosks on a dashboard. */
  source: 'here' | 'everywhere';
  boards: TopScores[];
}

/** Negative when `a` ranks above `b`. */
export function compareEntries(better: Best['better']): (a: Entry, b: Entry) => number {
  const sign = better === 'lower' ? 1 : -1;
  return (a, b) => sign * (a.score - b.score) || a.finishedAt - b.finishedAt;
}

/** One local hour's use of a kiosk. */
export interface UsageHour {
  /** As `YYYY-MM-DD`. */
  day: string;
  hour: number;
  visits: number;
  games: number;
  playMs: number;
}

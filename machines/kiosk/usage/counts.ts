/** What the usage chart remembers of a visit, and what that adds to the totals. */
import { stayName } from '../../scores/counts.ts';
import type { Now } from '../../stopwatch.ts';
import type { Language } from '../languages.ts';
import type { Usage } from '../requests.ts';

/** What outlives a reload, so that the same visitor is not counted again. */
export interface OpenVisit {
  isCounted: boolean;
  /** How long ago the last touch was. Play has been counted up to it. */
  agoMs: number;
  /** How long before that touch they came. */
  stayedMs?: number;
}

export interface GameOpening {
  /** Whether it came back from a save, and so has been counted already. */
  isResumed: boolean;
  /** Whether a run or board is under way. */
  isUnderWay: boolean;
  isMatch?: boolean;
}

/** Times are on the monotonic clock, so setting the date changes no length of play. */
export interface Visit {
  /** Null until somebody touches the screen. */
  arrivedAt: number | null;
  touchedAt: number;
  /** The last touch that storage was told of. */
  storedTouchAt: number;
  isCounted: boolean;
  /** Where the play that is yet to be counted begins. Null while no game is open. */
  playFrom: number | null;
  isUnderWay: boolean;
  isMatch: boolean;
  uncountedGames: number;
  uncountedFinishes: number;
}

type Timed = Visit & { now: Now };

export const NO_VISIT: Visit = {
  arrivedAt: null,
  touchedAt: 0,
  storedTouchAt: 0,
  isCounted: false,
  playFrom: null,
  isUnderWay: false,
  isMatch: false,
  uncountedGames: 0,
  uncountedFinishes: 0,
};

export function withTouch({ arrivedAt, now }: Timed): Partial<Visit> {
  const touchedAt = now();
  return { touchedAt, arrivedAt: arrivedAt ?? touchedAt };
}

export function withRecalled({ now }: Timed, visit: OpenVisit): Partial<Visit> {
  const { isCounted, agoMs, stayedMs = 0 } = visit;
  // The date may have been set back meanwhile.
  const touchedAt = now() - Math.max(agoMs, 0);
  return { isCounted, touchedAt, arrivedAt: touchedAt - stayedMs };
}

export function withGameOpened(visit: Timed, opening: GameOpening): Partial<Visit> {
  const { isResumed, isUnderWay, isMatch = false } = opening;
  return {
    isUnderWay,
    isMatch,
    isCounted: visit.isCounted || isResumed,
    playFrom: isResumed && visit.arrivedAt !== null ? visit.touchedAt : visit.now(),
    uncountedGames: Number(isUnderWay && !isResumed),
  };
}

export function withStart({ uncountedGames }: Visit): Partial<Visit> {
  return { isUnderWay: true, uncountedGames: uncountedGames + 1 };
}

/** A result with no start before it is from a game that does not report its starts. */
export function withResult(visit: Visit, isFinished: boolean): Partial<Visit> {
  return {
    isUnderWay: false,
    uncountedGames: visit.uncountedGames + Number(!visit.isUnderWay),
    uncountedFinishes: Number(isFinished),
  };
}

/** Dates an addition, unless it is of this moment. */
function dated(usage: Usage, at: number, now: Now): Usage {
  const agoMs = Math.round(now() - at);
  return agoMs > 0 ? { ...usage, agoMs } : usage;
}

/** The visit itself, unless it has been counted or nobody came. */
export function visitDue({ arrivedAt, isCounted, now }: Timed): Usage[] {
  return arrivedAt === null || isCounted ? [] : [dated({ visits: 1 }, arrivedAt, now)];
}

/** What an open game has added since the last count. Whoever plays is a visitor, and not staff. */
export function playDue(visit: Timed): Usage[] {
  const { playFrom, touchedAt, uncountedGames, now } = visit;
  if (playFrom === null) return [];
  const playMs = Math.round(touchedAt) - Math.round(playFrom);
  return [
    ...visitDue(visit),
    ...(uncountedGames > 0 ? [{ games: uncountedGames }] : []),
    ...(playMs > 0 ? [dated({ playMs }, touchedAt, now)] : []),
  ];
}

/** Games that are abandoned are not counted but worked out, since a power cut reports nothing. */
export function gameDetails({ uncountedGames, uncountedFinishes, isMatch }: Visit): Usage[] {
  const counts = {
    begun: uncountedGames,
    finished: uncountedFinishes,
    matches: isMatch ? uncountedGames : 0,
  };
  const added = Object.entries(counts).filter(([, count]) => count > 0);
  return added.length > 0 ? [{ details: Object.fromEntries(added) }] : [];
}

/** A visit that a reload cut short has no language, since the page forgets it. */
export function visitDetails({ arrivedAt, touchedAt, now }: Timed, language?: Language): Usage[] {
  if (arrivedAt === null) return [];
  const names = [stayName(touchedAt - arrivedAt), ...(language ? [`language ${language}`] : [])];
  return [dated({ details: Object.fromEntries(names.map((name) => [name, 1])) }, touchedAt, now)];
}

export function withPlayCounted({ playFrom, touchedAt }: Visit): Partial<Visit> {
  if (playFrom === null) return { storedTouchAt: touchedAt };
  return {
    storedTouchAt: touchedAt,
    isCounted: true,
    uncountedGames: 0,
    uncountedFinishes: 0,
    playFrom: Math.max(playFrom, touchedAt),
  };
}

export function openVisit({ isCounted, arrivedAt, touchedAt, now }: Timed): OpenVisit {
  const stayedMs = Math.round(touchedAt - (arrivedAt ?? touchedAt));
  return { isCounted, agoMs: Math.round(now() - touchedAt), ...(stayedMs > 0 && { stayedMs }) };
}

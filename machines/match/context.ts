/** What a match remembers. Times are on its own clock, which stands still in a pause. */
import type { AnyActorRef } from 'xstate';
import type { GameInput } from '../game.ts';
import type { Race } from '../race.ts';
import { elapsedMs, monotonicNow, type Now, type Stopwatch } from '../stopwatch.ts';

export const SEATS = { min: 2, max: 4 } as const;

/** A touch this recent means that its player is still playing. */
const LATELY_MS = 30_000;

export interface MatchOptions {
  race: Race;
  seats: number;
  /** True takes every seat and starts at once. */
  isSeated?: boolean;
}

export type MatchInput = GameInput<MatchOptions> & { options: MatchOptions };

/** One player's go at one round. */
export interface Run {
  readonly round: number;
  readonly points: number;
  readonly isSolved: boolean;
  readonly doneAt: number | null;
}

/** Whoever takes a seat, until they leave it. The next to take it is another player. */
export interface Player {
  readonly seat: number;
  /** Null for a player who was seated from the start. */
  readonly joinedAt: number | null;
  readonly touchedAt: number | null;
  readonly leftAt: number | null;
  /** Their seat has long been untouched, and has not been warned yet. */
  readonly isQuiet: boolean;
  /** In this match. */
  readonly runs: readonly Run[];
  /** In the matches before it. */
  readonly wins: number;
}

export interface MatchContext {
  race: Race;
  seed: number;
  relaxed: boolean;
  now: Now;
  clock: Stopwatch;
  seats: readonly AnyActorRef[];
  /** For each seat that the screen has room for, its side: from -1, the left, to 1. */
  pans: readonly number[];
  players: readonly Player[];
  /** How many matches came before this one. Each takes its own stream of the seed. */
  played: number;
  /** From 0. */
  round: number;
  /** From when to when this round's moves count, both included. */
  opensAt: number;
  closesAt: number;
  /** When the countdown ends, or the rest after a round. */
  dueAt: number;
}

export function initialContext(input: MatchInput): Omit<MatchContext, 'seats'> {
  const { race, seats, isSeated } = input.options;
  if (!Number.isInteger(seats) || seats < SEATS.min || seats > SEATS.max) {
    throw new RangeError(`A match has ${SEATS.min} to ${SEATS.max} seats, not ${seats}.`);
  }
  const now = input.now ?? monotonicNow;
  const pans = Array.from({ length: seats }, () => 0);
  return {
    race,
    seed: input.seed ?? 0,
    relaxed: input.relaxed ?? false,
    now,
    clock: { bankedMs: 0, runningSince: now() },
    pans,
    players: isSeated ? pans.map((_, seat) => newPlayer(seat, null)) : [],
    played: 0,
    round: 0,
    opensAt: 0,
    closesAt: 0,
    dueAt: 0,
  };
}

/** In whole milliseconds. `moment` is a reading of `now`. */
export function timeOn(
  { clock, now }: Pick<MatchContext, 'clock' | 'now'>,
  moment = now(),
): number {
  return Math.round(elapsedMs(clock, moment));
}

export function msUntil(context: Pick<MatchContext, 'clock' | 'now'>, time: number): number {
  return Math.max(time - timeOn(context), 0);
}

export function newPlayer(seat: number, joinedAt: number | null): Player {
  return { seat, joinedAt, touchedAt: null, leftAt: null, isQuiet: false, runs: [], wins: 0 };
}

export function seated({ players }: Pick<MatchContext, 'players'>): Player[] {
  return players.filter(({ leftAt }) => leftAt === null);
}

export function playerAt(context: MatchContext, seat: number): Player | undefined {
  return seated(context).find((player) => player.seat === seat);
}

export function runIn({ runs }: Player, round: number): Run | undefined {
  return runs.find((run) => run.round === round);
}

/** Changes whoever sits at a seat. A player who has left is kept only for what they scored. */
export function withPlayer(
  context: MatchContext,
  seat: number,
  change: (player: Player) => Partial<Player>,
): Player[] {
  const changed = playerAt(context, seat);
  return context.players
    .map((player) => (player === changed ? { ...player, ...change(player) } : player))
    .filter(({ leftAt, runs }) => leftAt === null || runs.length > 0);
}

/** Who would play a round that began now. Someone who joins at this very moment is too late. */
export function lineUp(context: MatchContext): Player[] {
  const time = timeOn(context);
  return seated(context).filter(({ joinedAt }) => joinedAt === null || joinedAt < time);
}

/** The quiet players that others are playing on without. */
export function dueForWarning(context: MatchContext, at: number): Player[] {
  const isPlayedOn = context.players.some(
    ({ touchedAt }) => touchedAt !== null && at - touchedAt < LATELY_MS,
  );
  return isPlayedOn ? seated(context).filter(({ isQuiet }) => isQuiet) : [];
}

/** What a seat remembers, and what it and its match say to each other. */
import type { ActorRef, AnyStateMachine, EventObject, Snapshot } from 'xstate';
import type { Cue } from '../../game.ts';
import type { RaceReport } from '../../race.ts';
import { monotonicNow, type Now, type Stopwatch } from '../../stopwatch.ts';
import { timeOn } from '../context.ts';

/** From the match. Times are on its clock. */
export type SeatCommand =
  | { type: 'round'; puzzle: unknown; opensAt: number; closesAt: number }
  | { type: 'close'; closesAt: number }
  | { type: 'warn'; at: number }
  | { type: 'pause' | 'resume'; clock: Stopwatch }
  | { type: 'clear' };

/** From the player. Fingers that lift together share a `moment`, which is a reading of `now`. */
export type PlayerEvent =
  | { type: 'leave' | 'leave.ask' | 'stay' | 'languages.open' }
  | { type: 'language.set'; language: string }
  | { type: 'join' | 'touch'; moment?: number }
  | { type: 'move'; move: EventObject; moment?: number };

export type SeatEvent = SeatCommand | PlayerEvent | RaceReport;

export type SeatNews =
  | { type: 'seat.joined' }
  | { type: 'seat.left' }
  | { type: 'seat.touched' }
  | { type: 'seat.quiet' }
  | { type: 'seat.cue'; cue: Cue }
  | { type: 'seat.scored'; points: number; outcome?: 'solved' | 'failed' };

/** To the match. */
export type SeatReport = SeatNews & { seat: number; at: number };

export interface SeatInput {
  /** From 0. */
  seat: number;
  match: ActorRef<Snapshot<unknown>, SeatReport>;
  /** The game's chart for one board. */
  board: AnyStateMachine;
  isTaken?: boolean;
  now?: Now;
  /** The match's. By default one that starts now. */
  clock?: Stopwatch;
}

export interface SeatContext extends Required<SeatInput> {
  /** Null is the visit's. */
  language: string | null;
  /** From when to when moves count, both included. A freeze moves the first. */
  opensAt: number;
  closesAt: number;
  /** When the last move was made, and so when all that the board reports happened. */
  movedAt: number;
  /** The last touch, or the end of a freeze, in which nobody is idle. */
  activeAt: number;
  /** Null until the player is warned. */
  dropsAt: number | null;
}

export function initialContext(input: SeatInput): SeatContext {
  const now = input.now ?? monotonicNow;
  return {
    isTaken: false,
    clock: { bankedMs: 0, runningSince: now() },
    ...input,
    now,
    language: null,
    opensAt: 0,
    closesAt: 0,
    movedAt: 0,
    activeAt: 0,
    dropsAt: null,
  };
}

/** When an event happened, on the match's clock. */
export function timeOf(context: SeatContext, event: SeatEvent): number {
  return timeOn(context, 'moment' in event ? event.moment : undefined);
}

export function isBeforeDrop(context: SeatContext, event: SeatEvent): boolean {
  return timeOf(context, event) < (context.dropsAt ?? Infinity);
}

/** It goes by the times alone, so it is the same whether or not a delay that is due has fired. */
export function isInTime(context: SeatContext, event: SeatEvent): boolean {
  return timeOf(context, event) <= context.closesAt && isBeforeDrop(context, event);
}

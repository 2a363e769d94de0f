/** The contract between a game and a match. A game that keeps it can be played together. */
import type { ActorRef, AnyStateMachine, Snapshot } from 'xstate';
import type { Cue } from './game.ts';
import type { Symmetry } from './symmetry.ts';

export interface Race<Puzzle = unknown, Machine extends AnyStateMachine = AnyStateMachine> {
  /**
   * One seat's board for one round. It takes a `RaceInput`, accepts a `RaceCommand` and its own
   * moves, and sends `RaceReport`s to its seat. It needs no clock: the seat passes on only the
   * moves that come in time.
   */
  machine: Machine;
  rounds: number;
  /** Rounds count from 0. The same arguments give the same round. */
  deal(seed: number, round: number, relaxed: boolean): RaceRound<Puzzle>;
  /** Whether a round ends as soon as one seat has solved it, or only once all are done. */
  endsWithFirst: boolean;
  /** For whoever solves a round first. */
  firstBonus: number;
  /** What a flawless match scores, which is where the finish line is drawn. */
  mostPoints: number;
}

export interface RaceRound<Puzzle = unknown> {
  /** No turn or mirror may leave it as it was, or two seats would see the same. */
  puzzle: Puzzle;
  /** How long it is only looked at, and how long moves count after that. */
  lookMs: number;
  playMs: number;
}

export interface RaceInput<Puzzle = unknown> {
  puzzle: Puzzle;
  /** How this seat's copy of the puzzle lies. */
  symmetry: Symmetry;
  seat: ActorRef<Snapshot<unknown>, RaceReport>;
}

/** Moves count from now on: the look is over, or a freeze is. It may come more than once. */
export interface RaceCommand {
  type: 'go';
}

export type RaceReport =
  | { type: 'cue'; cue: Cue }
  /** The round's points so far. With an `outcome`, the board has no more to do. */
  | { type: 'score'; points: number; outcome?: 'solved' | 'failed' }
  /** The seat takes no move for this long. */
  | { type: 'freeze'; ms: number };

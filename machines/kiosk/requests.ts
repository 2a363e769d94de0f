/** What the kiosk chart asks of its host: the parameters of the actions that a host provides. */
import type { AnyMachineSnapshot } from 'xstate';
import type { Best, Cue, GameActor, GameResult } from '../game.ts';
import type { Counts } from '../scores/counts.ts';
import { gameOf, languageOf, launchOf, volumeOf, type KioskContext } from './context.ts';
import type { UsageEvent } from './usage/chart.ts';

export interface PlayCue {
  cue: Cue;
  /** From 0 to 100. */
  volume: number;
  /** From -1, the left, to 1. */
  pan?: number;
}

/** The host's answer names the `write`. */
export interface StoreBest {
  game: string;
  best: Best;
  write: number;
}

export interface StoreResult {
  game: string;
  result: GameResult;
  write: number;
}

export interface StoreSave {
  game: string;
  /** Null removes the stored one. */
  save: unknown;
}

/** What to add to the totals. `agoMs` says how long ago it happened, or the play ended. */
export type Usage = Partial<Record<'visits' | 'games' | 'playMs' | 'agoMs', number>> & {
  details?: Counts;
};

interface Step<Event = unknown> {
  context: KioskContext;
  event: Event;
}

export function cue({ context, event }: Step<Omit<PlayCue, 'volume'>>): PlayCue {
  const { pan } = event;
  return { cue: event.cue, volume: volumeOf(context), ...(pan !== undefined && { pan }) };
}

export function volumeSample({ context }: Step): PlayCue {
  return { cue: 'clear', volume: volumeOf(context) };
}

export function best({ context, event }: Step<{ best: Best }>): StoreBest {
  return { game: gameOf(context), best: event.best, write: context.writesSent };
}

export function result({ context, event }: Step<{ result: GameResult }>): StoreResult {
  return { game: gameOf(context), result: event.result, write: context.writesSent };
}

export function save({ context, event }: Step<{ save: unknown }>): StoreSave {
  return { game: gameOf(context), save: event.save };
}

/** A resumed game keeps its save. Any other replaces an old one. */
export function openingSave({ context }: Step): StoreSave {
  return { game: gameOf(context), save: launchOf(context).save ?? null };
}

export function noSave({ context }: Step): StoreSave {
  return { game: gameOf(context), save: null };
}

export function isUnderWay(game: GameActor | null): boolean {
  const snapshot = game?.getSnapshot() as AnyMachineSnapshot | undefined;
  // A game that failed as it started has no tags.
  return snapshot?.status === 'active' && !snapshot.hasTag('unstarted');
}

export function gameOpened({ context }: Step): UsageEvent {
  return {
    type: 'game.open',
    isResumed: Boolean(launchOf(context).save),
    isUnderWay: isUnderWay(context.game),
    isMatch: launchOf(context).match !== undefined,
  };
}

export function gameEnded({ event }: Step<{ type: string; result?: GameResult }>): UsageEvent {
  return { type: 'game.result', isFinished: event.result?.outcome !== 'left' };
}

export function visitEnded({ context }: Step): UsageEvent {
  return { type: 'leave', language: languageOf(context) };
}

export function fault({ event }: Step<{ error: unknown }>): { error: unknown } {
  return { error: event.error };
}

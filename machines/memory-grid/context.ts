/** What the Memory Grid chart remembers, and how it begins. */
import { parse } from 'valibot';
import type { GameInput, GameResult } from '../game.ts';
import { createRandom } from '../random.ts';
import {
  CATEGORY,
  NEW_RUN,
  dealRound,
  nextLevel,
  tilesLeft,
  type Round,
  type Run,
} from './rules.ts';
import { MemoryGridSave } from './save.ts';

export interface MemoryGridContext {
  seed: number;
  /** Whether the host lets this game be ranked at all. */
  rankable: boolean;
  /** Whether it began from a save. */
  isRestored: boolean;
  /** How many patterns have been dealt. Each takes its own stream of the seed. */
  deals: number;
  run: Run;
  round: Round;
  /** The highest score seen, retries included. */
  best: number;
  /** What this run reported, once it has. */
  result: GameResult | null;
}

export function initialContext(input: GameInput = {}): MemoryGridContext {
  const save = input.save === undefined ? undefined : parse(MemoryGridSave, input.save);
  const run = save?.run ?? NEW_RUN;
  return {
    seed: input.seed ?? 0,
    rankable: (input.ranked ?? true) && (save?.rankable ?? true),
    isRestored: save !== undefined,
    deals: 0,
    run,
    // Only its size is seen, behind the pause of a restored game. `reveal` deals the real one.
    round: dealRound(run.level, createRandom(0)),
    best: Math.max(input.bests?.[CATEGORY] ?? 0, run.score),
    result: save?.result ?? null,
  };
}

export function saveOf({ run, round, rankable, result }: MemoryGridContext): MemoryGridSave {
  // A finished round has been paid for, and must not come back to be paid again.
  const level = tilesLeft(round) === 0 ? nextLevel(run.level) : run.level;
  return { version: 1, run: { ...run, level }, rankable, result };
}

/** What the Memory Grid chart remembers, and how it begins. */
import { parse, picklist } from 'valibot';
import { atPace, type GameInput, type GameResult, type Watching } from '../../game.ts';
import { createRandom, type Random } from '../../random.ts';
import { isComplete, shapeAfter, type Hits } from './adaptive.ts';
import { openingMode } from './offer.ts';
import {
  MODES,
  NEW_RUN,
  dealRound,
  levelShape,
  nextLevel,
  tilesLeft,
  type MemoryGridMode,
  type Round,
  type Run,
} from './rules.ts';
import { MemoryGridSave } from './save.ts';

export interface MemoryGridOptions {
  /** Defaults to the venue's, or `classic`. A save comes back in its own mode. */
  mode?: MemoryGridMode;
}

export interface MemoryGridContext extends Watching {
  /** Whether the host lets this game be ranked at all. */
  rankable: boolean;
  /** Whether it began from a save. */
  isRestored: boolean;
  /** Whether that save was of a run lost with no points, so that to resume is to start another. */
  replacesLostRun: boolean;
  /** Whether the game, and each change of mode, opens with a count-in. */
  countsIn: boolean;
  /** How many patterns have been dealt. Each takes its own stream of the seed. */
  deals: number;
  mode: MemoryGridMode;
  run: Run;
  /** An adaptive run's rounds so far. */
  hits: Hits;
  round: Round;
  /** Whether a tile was tapped while this round's pattern showed. */
  tappedEarly: boolean;
  /** Whether a question about ending the run has interrupted this pattern. */
  wasQuestioned: boolean;
  /** The highest classic score seen, retries included. */
  best: number;
  /** The highest span of a complete adaptive run. */
  bestSpan: number;
  /** Whether the next pattern will show for longer, and whether any in this run has. */
  relaxed: boolean;
  wasRelaxed: boolean;
  /** Whether the host is speaking, and the event of a delay that has ended meanwhile. */
  isSpeaking: boolean;
  overdue: string | null;
  /** The best score and span at the other pace: relaxed for a normal run, and the reverse. */
  otherPace: PaceBests;
  /** What this run reported, once it has. */
  result: GameResult | null;
}

type PaceBests = Pick<MemoryGridContext, 'best' | 'bestSpan'>;

type Progress = Pick<MemoryGridContext, 'mode' | 'run' | 'hits' | 'result'>;

const NO_PROGRESS: Omit<Progress, 'mode'> = { run: NEW_RUN, hits: [], result: null };

export function initialContext(input: GameInput<MemoryGridOptions> = {}): MemoryGridContext {
  const mode = parse(picklist(MODES), input.options?.mode ?? openingMode(input.venue));
  const save = input.save === undefined ? undefined : parse(MemoryGridSave, input.save);
  const saved = save ? progressIn(save) : { ...NO_PROGRESS, mode };
  // A run with nothing earned comes back as a new one, just as a retry would make it.
  const progress = hasEarned(saved) ? saved : { ...saved, ...NO_PROGRESS };
  const wasRelaxed = hasEarned(saved) && (save?.wasRelaxed ?? false);
  const wasWatched = hasEarned(saved) && (save?.wasWatched ?? false);
  const bestsAt = (relaxed: boolean): PaceBests => ({
    best: input.bests?.[atPace('classic', relaxed)] ?? 0,
    bestSpan: input.bests?.[atPace('adaptive', relaxed)] ?? 0,
  });
  const { best, bestSpan } = bestsAt(wasRelaxed);
  return {
    seed: input.seed ?? 0,
    rankable: (input.ranked ?? true) && (save?.rankable ?? true),
    watched: false,
    wasWatched,
    isRestored: save !== undefined,
    replacesLostRun: saved.result !== null && !hasEarned(saved),
    countsIn: input.countIn ?? false,
    deals: 0,
    ...progress,
    round: placeholderFor(progress),
    tappedEarly: false,
    wasQuestioned: false,
    best: wasWatched ? best : Math.max(best, progress.run.score),
    bestSpan,
    relaxed: input.relaxed ?? false,
    wasRelaxed,
    isSpeaking: false,
    overdue: null,
    otherPace: bestsAt(!wasRelaxed),
  };
}

function rankedAt(context: MemoryGridContext, wasRelaxed: boolean): MemoryGridContext {
  if (wasRelaxed === context.wasRelaxed) return context;
  const { best, bestSpan, otherPace } = context;
  return { ...context, ...otherPace, wasRelaxed, otherPace: { best, bestSpan } };
}

export function withNewRun(context: MemoryGridContext): MemoryGridContext {
  const fresh = { ...rankedAt(context, false), ...NO_PROGRESS, replacesLostRun: false };
  return { ...fresh, wasWatched: context.watched, round: placeholderFor(fresh) };
}

/** Until a run's first pattern, its pace is the one that is set now. */
export function withOpeningPace(context: MemoryGridContext): MemoryGridContext {
  return rankedAt(context, context.relaxed);
}

export function withRelaxedRank(context: MemoryGridContext): MemoryGridContext {
  return rankedAt(context, true);
}

/** Whether the run has any points or, in the adaptive mode, a finished round. */
export function hasEarned({ run, hits }: Progress): boolean {
  return run.score > 0 || hits.length > 0;
}

/** The count once a pattern is swapped. With nothing earned, a restart would swap it for free. */
export function pausesAfterSwap(progress: Progress): number {
  return progress.run.revealPauses + (hasEarned(progress) ? 1 : 0);
}

export function withNewPattern(context: MemoryGridContext): MemoryGridContext {
  const { seed, deals, relaxed, wasRelaxed } = context;
  const round = roundFor(context, createRandom(seed, deals));
  return {
    ...rankedAt(context, relaxed || wasRelaxed),
    round,
    tappedEarly: false,
    wasQuestioned: false,
    deals: deals + 1,
  };
}

/** At the relaxed pace there is time to hear each tile named. */
export function revealMs({ relaxed, round }: Pick<MemoryGridContext, 'relaxed' | 'round'>): number {
  return relaxed ? 2000 + 800 * round.pattern.length : 1200;
}

function roundFor({ mode, run, hits }: Progress, random: Random): Round {
  return dealRound(mode === 'classic' ? levelShape(run.level) : shapeAfter(hits), random);
}

/** Gives the board its size during a count-in, or in a restored game. `reveal` deals the real round. */
function placeholderFor(progress: Progress): Round {
  return roundFor(progress, createRandom(0));
}

function progressIn(save: MemoryGridSave): Progress {
  if (save.version === 1) return { mode: 'classic', run: save.run, hits: [], result: save.result };
  const { mode, hits, revealPauses } = save;
  return { mode, run: { level: hits.length + 1, score: 0, revealPauses }, hits, result: null };
}

export function saveOf(context: MemoryGridContext): MemoryGridSave | null {
  const { mode, run, hits, round, rankable, result } = context;
  const marks = {
    ...(context.wasRelaxed && { wasRelaxed: true as const }),
    ...(context.wasWatched && { wasWatched: true as const }),
  };
  const isCleared = tilesLeft(round) === 0;
  // Coming back to an open round swaps its pattern, just as a pause in `reveal` does.
  const revealPauses =
    isCleared || round.miss !== null ? run.revealPauses : pausesAfterSwap(context);
  if (mode === 'adaptive') {
    return isComplete(hits)
      ? null
      : { version: 2, mode, hits: [...hits], revealPauses, rankable, ...marks };
  }
  // A cleared round is in the score already, so the save moves on a level, or it would score twice.
  const level = isCleared ? nextLevel(run.level) : run.level;
  return { version: 1, run: { ...run, level, revealPauses }, rankable, result, ...marks };
}

/** What the Minesweeper chart remembers, and how a game begins. */
import { parse } from 'valibot';
import type { Bests, GameInput, GameResult } from '../game.ts';
import { deriveSeed } from '../random.ts';
import {
  RESET_STOPWATCH,
  elapsedMs,
  monotonicNow,
  type Now,
  type Stopwatch,
} from '../stopwatch.ts';
import { countCells, layoutOf, undealtBoard, withLayout, type Board } from './board.ts';
import { cellTable } from './cell-table.ts';
import type { DealRequest } from './deal.ts';
import { ImpossibleBoardError } from './errors.ts';
import { layoutProblem, sizeOfLayout, type Layout } from './layout.ts';
import { afterMove, type MoveKind } from './moves.ts';
import { MinesweeperSave, type SavedMove } from './save.ts';
import { PRESETS, categoryOf, sizeProblem, type BoardSize } from './sizes.ts';

/** A size to deal, or a fixed layout, which is never ranked and has no safe first tap. */
export type MinesweeperOptions = { size: BoardSize } | { layout: Layout };

/** What a tap does. A long press does the other. */
export type Tool = 'dig' | 'flag';

/** The part of the context that each new game starts afresh. */
interface Play {
  options: MinesweeperOptions;
  board: Board;
  stopwatch: Stopwatch;
  tool: Tool;
  /** The cell of the latest move. */
  lastCell: number;
  moves: readonly SavedMove[];
  /** How many mines had gone off when the player last chose Keep playing. */
  forgivenBooms: number;
  result: GameResult | null;
  isNewBest: boolean;
}

export interface MinesweeperContext extends Play {
  seed: number;
  /** Whether the host lets this game be ranked at all. */
  rankable: boolean;
  now: Now;
  bests: Bests;
  /** How many games came before this one. */
  gamesPlayed: number;
  /** How many deals have been asked for. Each takes its own stream of the seed. */
  deals: number;
}

export function initialContext(input: GameInput<MinesweeperOptions> = {}): MinesweeperContext {
  const save = input.save === undefined ? undefined : parse(MinesweeperSave, input.save);
  const options = input.options ?? { size: PRESETS.beginner };
  assertPossible(options);
  return {
    seed: input.seed ?? 0,
    rankable: (input.ranked ?? true) && (save?.rankable ?? true),
    now: input.now ?? monotonicNow,
    bests: input.bests ?? {},
    gamesPlayed: 0,
    deals: 0,
    ...(save ? restoredPlay(save) : newPlay(options)),
  };
}

function assertPossible(options: MinesweeperOptions): void {
  if ('layout' in options) {
    const problem = layoutProblem(options.layout);
    if (problem) throw new ImpossibleBoardError(`Impossible layout: ${JSON.stringify(problem)}`);
    return;
  }
  const problem = sizeProblem(options.size);
  if (!problem) return;
  const { figure, min, max } = problem;
  throw new ImpossibleBoardError(
    `${figure} must be a whole number from ${min} to ${max}, not ${options.size[figure]}`,
  );
}

export function nextGame(
  context: MinesweeperContext,
  options: MinesweeperOptions,
): MinesweeperContext {
  return { ...context, ...newPlay(options), gamesPlayed: context.gamesPlayed + 1 };
}

function newPlay(options: MinesweeperOptions): Play {
  return {
    options,
    board:
      'layout' in options
        ? withLayout(undealtBoard(sizeOfLayout(options.layout)), options.layout)
        : undealtBoard(options.size),
    stopwatch: RESET_STOPWATCH,
    tool: 'dig',
    lastCell: 0,
    moves: [],
    forgivenBooms: 0,
    result: null,
    isNewBest: false,
  };
}

function restoredPlay({
  layout,
  isFixed,
  moves,
  elapsedMs: bankedMs,
  result,
}: MinesweeperSave): Play {
  const size = sizeOfLayout(layout);
  const board = moves.reduce(
    (before, [kind, cell]) => afterMove(cellTable, before, kind, cell),
    withLayout(undealtBoard(size), layout),
  );
  return {
    ...newPlay(isFixed ? { layout } : { size }),
    board,
    moves,
    stopwatch: { bankedMs, runningSince: null },
    // Only a game in play is saved, so any mine that has gone off was forgiven.
    forgivenBooms: countCells(board, 'boom'),
    result,
  };
}

export function saveOf(context: MinesweeperContext): MinesweeperSave {
  return {
    version: 1,
    layout: layoutOf(context.board),
    isFixed: 'layout' in context.options,
    moves: [...context.moves],
    elapsedMs: timeOn(context),
    rankable: context.rankable,
    result: context.result,
  };
}

function timeOn({ stopwatch, now }: MinesweeperContext): number {
  return Math.round(elapsedMs(stopwatch, now()));
}

/** The board after a move on `lastCell`, and the record of that move. */
export function withMove(
  context: MinesweeperContext,
  kind: MoveKind,
): Pick<Play, 'board' | 'moves'> {
  const { board, moves, lastCell } = context;
  return {
    board: afterMove(cellTable, board, kind, lastCell),
    moves: [...moves, [kind, lastCell, timeOn(context)]],
  };
}

export function hasFreshBoom({ board, forgivenBooms }: Play): boolean {
  return countCells(board, 'boom') > forgivenBooms;
}

export function dealRequest({ board, lastCell, seed, deals }: MinesweeperContext): DealRequest {
  const { width, height, mines } = board;
  const start = [Math.floor(lastCell / width), lastCell % width] as const;
  return { width, height, mines, start, seed: deriveSeed(seed, deals) };
}

export function isRanked({ rankable, options, forgivenBooms }: MinesweeperContext): boolean {
  return rankable && 'size' in options && forgivenBooms === 0;
}

export function resultOf(context: MinesweeperContext, outcome: 'won' | 'lost'): GameResult {
  return {
    category: categoryOf(context.board),
    score: timeOn(context),
    outcome,
    ranked: outcome === 'won' && isRanked(context),
  };
}

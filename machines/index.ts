/** The public entry `gridlight/machines`. Everything here runs without a browser. */
import type { GameResult, Ranking } from './game.ts';
import { memoryGridObjection, memoryGridRanking } from './memory-grid/ranking.ts';
import { assembleMinesweeper } from './minesweeper/assembly.ts';
import type { minesweeperChart } from './minesweeper/chart.ts';
import { minesweeperObjection, minesweeperRanking } from './minesweeper/ranking.ts';
import { solveHere } from './minesweeper/tasks.ts';

export type * from './game.ts';
export type { Now } from './stopwatch.ts';

export { kioskMachine, type KioskEvent, type KioskSnapshot } from './kiosk/chart.ts';
export type { KioskContext, KioskInput } from './kiosk/context.ts';
export type { Access } from './kiosk/access.ts';
export type { Language, Settings } from './kiosk/settings.ts';
export { leaderboardMachine, type LeaderboardEvent } from './leaderboard/chart.ts';
export { placingMachine, type PlacingEvent } from './placing/chart.ts';
export { uploadMachine, type UploadEvent } from './upload/chart.ts';
export { staffMachine, type StaffEvent } from './staff/chart.ts';

export {
  memoryGridMachine,
  memoryGridPhase,
  type MemoryGridEvent,
  type MemoryGridPhase,
  type MemoryGridSnapshot,
} from './memory-grid/chart.ts';
export type { MemoryGridContext, MemoryGridOptions } from './memory-grid/context.ts';
export type { MemoryGridMode } from './memory-grid/rules.ts';

/** Its searches run on the caller's thread. To move them, use `assembleMinesweeper`. */
export const minesweeperMachine: typeof minesweeperChart = assembleMinesweeper(solveHere);
export { assembleMinesweeper, solveHere };
export type { Solve } from './minesweeper/questions.ts';
export {
  minesweeperPhase,
  type MinesweeperEvent,
  type MinesweeperPhase,
  type MinesweeperSnapshot,
} from './minesweeper/chart.ts';
export { cellMachine } from './minesweeper/cell-chart.ts';
export type { Board, CellEvent, CellState } from './minesweeper/board.ts';
export type { MinesweeperContext, MinesweeperOptions } from './minesweeper/context.ts';
export { ImpossibleBoardError, SearchBudgetError } from './minesweeper/errors.ts';
export { PRESETS, type BoardSize, type Mode } from './minesweeper/sizes.ts';

export { dealBoard } from './minesweeper/dealing/deal-board.ts';
export { analyse } from './minesweeper/solver/analyse.ts';
export { explain } from './minesweeper/solver/explain.ts';
export type { Reasoning, Step } from './minesweeper/solver/proof.ts';
export { threeBV } from './minesweeper/solver/three-bv.ts';

export { scanMachine, type ScanEvent } from './scan/chart.ts';
export { gestureMachine, type Gesture, type GestureEvent } from './gesture/chart.ts';

/** For the dashboard: how each game is ranked, and why a result could not be its own, if so. */
export const scoring: ReadonlyMap<
  string,
  Ranking & { objection: (result: GameResult) => string | undefined }
> = new Map([
  ['memory-grid', { ...memoryGridRanking, objection: memoryGridObjection }],
  ['minesweeper', { ...minesweeperRanking, objection: minesweeperObjection }],
]);

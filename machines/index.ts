/** The public entry `gridlight/machines`. Everything here runs without a browser. */
export type * from './game.ts';
export type { Now } from './stopwatch.ts';

export { kioskMachine, type KioskEvent, type KioskSnapshot } from './kiosk/chart.ts';
export type { KioskContext, KioskInput } from './kiosk/context.ts';
export type { Language, Settings } from './kiosk/settings.ts';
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

export {
  minesweeperMachine,
  minesweeperPhase,
  type MinesweeperEvent,
  type MinesweeperPhase,
  type MinesweeperSnapshot,
} from './minesweeper/chart.ts';
export { cellMachine } from './minesweeper/cell-chart.ts';
export type { Board, CellEvent, CellState } from './minesweeper/board.ts';
export type { MinesweeperContext, MinesweeperOptions } from './minesweeper/context.ts';
export { ImpossibleBoardError, SearchBudgetError } from './minesweeper/errors.ts';
export { PRESETS, type BoardSize } from './minesweeper/sizes.ts';

export { gestureMachine, type Gesture, type GestureEvent } from './gesture/chart.ts';

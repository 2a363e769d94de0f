/** What the player can see of a Minesweeper board. The canvas and the cell grid get only this. */
import type { Grid } from '../../../machines/grid.ts';
import { MINE, type Board } from '../../../machines/games/minesweeper/board.ts';
import type { MinesweeperPhase } from '../../../machines/games/minesweeper/chart.ts';
import type { BoardShape } from '../../board/camera.ts';
import type { Notes } from './teaching/marks.ts';

/** A number is a blank cell that touches so many mines. */
export type Face = 'new' | 'flag' | 'wrongFlag' | 'mine' | 'boom' | number;

export interface Scene {
  readonly faces: readonly Face[];
  /** The cell that changes ripple out from. */
  readonly origin: number;
  readonly notes: Notes;
  readonly status: 'playing' | 'hidden' | 'lost' | 'won';
}

export const NO_NOTES: Notes = { marks: new Map() };

export function shapeOf(grid: Grid): BoardShape {
  return { grid, gapShare: 0, rimRem: 0.35 };
}

export function raceShapeOf({ width, height }: Grid): BoardShape {
  return { ...shapeOf({ width, height }), rimRem: 0.2, isSnug: true };
}

const STATUSES: Readonly<Record<MinesweeperPhase, Scene['status']>> = {
  ready: 'playing',
  dealing: 'playing',
  playing: 'playing',
  paused: 'hidden',
  exploding: 'lost',
  lost: 'lost',
  won: 'won',
  replaying: 'hidden',
  learning: 'hidden',
  choosing: 'hidden',
  closed: 'hidden',
};

export function sceneOf(
  phase: MinesweeperPhase,
  board: Board,
  origin: number,
  notes = NO_NOTES,
): Scene {
  const status = STATUSES[phase];
  const faces = board.cells.map((state, cell): Face => {
    const content = board.contents[cell] ?? 0;
    if (status === 'hidden') return 'new';
    if (state === 'blank') return content;
    if (status === 'lost' && state === 'new' && content === MINE) return 'mine';
    if (status === 'lost' && state === 'flag' && content !== MINE) return 'wrongFlag';
    return state;
  });
  return { faces, origin, notes, status };
}

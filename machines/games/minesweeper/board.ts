/** What a Minesweeper board is, and the questions that the rules ask of one. */
import { allCells, neighbours, type Grid } from '../../grid.ts';
import { rowsOf, sizeOfLayout, type Layout } from './layout.ts';
import type { BoardSize } from './sizes.ts';

export type CellState = 'new' | 'blank' | 'flag' | 'boom';
export type CellEvent = { type: 'open'; mine: boolean } | { type: 'flag' };

/** The cell chart, flattened: where each input takes a cell from each state. */
export type CellTable = Record<CellState, Record<'openSafe' | 'openMine' | 'flag', CellState>>;

/** Stands in `Board.contents` where a mine lies. */
export const MINE = -1;

export interface Board extends BoardSize {
  /** For each cell, `MINE` or the number of mines it touches. Empty until the deal. */
  readonly contents: readonly number[];
  readonly cells: readonly CellState[];
}

export function undealtBoard({ width, height, mines }: BoardSize): Board {
  const cells = new Array<CellState>(width * height).fill('new');
  return { width, height, mines, contents: [], cells };
}

/** Lays mines under a board, leaving its flags where they stand. */
export function withLayout(board: Board, layout: Layout): Board {
  return { ...board, contents: contentsOf(board, layout.join('')) };
}

export function boardOf(layout: Layout): Board {
  return withLayout(undealtBoard(sizeOfLayout(layout)), layout);
}

export function layoutOf({ contents, width, height }: Board): string[] {
  return rowsOf(
    contents.map((content) => content === MINE),
    { width, height },
  );
}

function contentsOf(grid: Grid, marks: string): number[] {
  const isMine = (cell: number): boolean => marks[cell] === '*';
  return allCells(grid).map((cell) =>
    isMine(cell) ? MINE : neighbours(grid, cell).filter(isMine).length,
  );
}

export function countCells({ cells }: Board, state: CellState): number {
  return cells.filter((cell) => cell === state).length;
}

/** A mine that went off counts as flagged. */
export function isMarked(state: CellState | undefined): boolean {
  return state === 'flag' || state === 'boom';
}

/** The counter. It goes below zero when there are more flags than mines. */
export function minesLeft({ mines, cells }: Board): number {
  return mines - cells.filter(isMarked).length;
}

export function isEverySafeCellOpen(board: Board): boolean {
  return countCells(board, 'blank') === board.cells.length - board.mines;
}

export function areFlagsExact({ cells, contents }: Board): boolean {
  return cells.every((state, cell) => (state === 'flag') === (contents[cell] === MINE));
}

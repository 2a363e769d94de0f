/** The moves of Minesweeper. A move picks the cells; the cell table says how each changes. */
import { allCells, flood, neighbours } from '../../grid.ts';
import { MINE, isMarked, type Board, type CellTable } from './board.ts';

/** Whether opening would change the cell. It never depends on what lies beneath. */
export function canOpen(table: CellTable, board: Board, cell: number): boolean {
  const state = board.cells[cell];
  return state !== undefined && table[state].openSafe !== state;
}

export function canFlag(table: CellTable, board: Board, cell: number): boolean {
  const state = board.cells[cell];
  return state !== undefined && table[state].flag !== state;
}

/** Opens the cells, and floods on from every zero that this uncovers. */
export function open(table: CellTable, board: Board, targets: readonly number[]): Board {
  const cells = [...board.cells];
  flood(board, targets, (cell) => {
    const before = cells[cell];
    if (before === undefined) return false;
    const content = board.contents[cell];
    const after = content === MINE ? table[before].openMine : table[before].openSafe;
    cells[cell] = after;
    return after !== before && content === 0;
  });
  return { ...board, cells };
}

export function toggleFlags(table: CellTable, board: Board, targets: readonly number[]): Board {
  const cells = [...board.cells];
  for (const cell of targets) {
    const state = board.cells[cell];
    if (state) cells[cell] = table[state].flag;
  }
  return { ...board, cells };
}

export function flagRemainingMines(table: CellTable, board: Board): Board {
  const unmarkedMines = allCells(board).filter(
    (cell) => board.contents[cell] === MINE && !isMarked(board.cells[cell]),
  );
  return toggleFlags(table, board, unmarkedMines);
}

/** What a tap on a number opens: its other neighbours, if exactly that many are marked. */
export function chordTargets(table: CellTable, board: Board, cell: number): number[] {
  const count = board.contents[cell];
  if (board.cells[cell] !== 'blank' || count === 0) return [];
  const around = neighbours(board, cell);
  if (around.filter((other) => isMarked(board.cells[other])).length !== count) return [];
  return around.filter((other) => canOpen(table, board, other));
}

/** A move, as the game's chart and the lesson's both take it. */
export type Move = { type: 'cell.open' | 'cell.flag' | 'cell.chord'; cell: number };

export type MoveKind = 'open' | 'flag' | 'chord';

export function afterMove(table: CellTable, board: Board, kind: MoveKind, cell: number): Board {
  if (kind === 'flag') return toggleFlags(table, board, [cell]);
  return open(table, board, kind === 'chord' ? chordTargets(table, board, cell) : [cell]);
}

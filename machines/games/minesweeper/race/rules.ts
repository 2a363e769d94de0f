/** Where a match departs from Minesweeper's rules: the opening is dug, and a mine ends nothing. */
import { allCells } from '../../../grid.ts';
import { createRandom, deriveSeed } from '../../../random.ts';
import { isLopsided, movedCell, type Symmetry } from '../../../symmetry.ts';
import { MINE, boardOf, countCells, type Board } from '../board.ts';
import { cellTable } from '../cell-chart.ts';
import { dealBoard } from '../dealing/deal-board.ts';
import { rowsOf, sizeOfLayout, type Layout } from '../layout.ts';
import { chordTargets, open, toggleFlags } from '../moves.ts';
import { PRESETS } from '../sizes.ts';

/** The first mine costs this long, the second twice as long, and so on. */
export const FREEZE_STEP_MS = 5000;
export const SIZE = PRESETS.beginner;
/** A larger opening leaves a race of only a few taps. */
const MOST_OPEN = 35;

/** A square board, and the cell from which it needs no guess. */
export interface Puzzle {
  layout: Layout;
  start: number;
}

export function dealPuzzle(seed: number): Puzzle {
  const random = createRandom(seed);
  for (let attempt = 1; ; attempt++) {
    const [row, column] = [random(1, SIZE.height - 2), random(1, SIZE.width - 2)];
    const request = { ...SIZE, start: [row, column] as const, seed: deriveSeed(seed, attempt) };
    const layout = dealBoard({ ...request, noGuess: true });
    const puzzle = { layout, start: row * SIZE.width + column };
    const board = openingBoard(puzzle);
    if (countCells(board, 'blank') <= MOST_OPEN && isLopsided(minesOf(layout), SIZE.width)) {
      return puzzle;
    }
  }
}

function minesOf(layout: Layout): number[] {
  const marks = layout.join('');
  return allCells(sizeOfLayout(layout)).filter((cell) => marks[cell] === '*');
}

export function openingBoard({ layout, start }: Puzzle, symmetry?: Symmetry): Board {
  const size = sizeOfLayout(layout);
  const moved = (cell: number): number => (symmetry ? movedCell(cell, size.width, symmetry) : cell);
  const mines = minesOf(layout).map(moved);
  const isMine = allCells(size).map((cell) => mines.includes(cell));
  return open(cellTable, boardOf(rowsOf(isMine, size)), [moved(start)]);
}

/** Digs a covered cell, or chords on a number. Any mines that this hits get flags instead. */
export function afterDig(board: Board, cell: number): { board: Board; mines: number[] } {
  const targets = board.cells[cell] === 'blank' ? chordTargets(cellTable, board, cell) : [cell];
  const mines = targets.filter((target) => board.contents[target] === MINE);
  return { board: open(cellTable, toggleFlags(cellTable, board, mines), targets), mines };
}

/**
 * 3BV, the usual measure of a board's size as a task: the fewest taps that clear it. An _opening_
 * is a connected area with no mine beside it, which one tap opens along with its border. So the
 * count is one for each opening, and one for each safe cell that no opening reaches.
 */
import { allCells, flood, neighbours } from '../../../grid.ts';
import { ImpossibleBoardError } from '../errors.ts';
import type { Layout } from '../layout.ts';

export function threeBV(board: Layout): number {
  const grid = { width: board[0]?.length ?? 0, height: board.length };
  const marks = board.join('');
  if (!/^[.*]+$/u.test(marks) || board.some((row) => row.length !== grid.width)) {
    throw new ImpossibleBoardError('A board is rows of * and . that are all of one length.');
  }

  const isSafe = (cell: number): boolean => marks[cell] === '.';
  const covered = new Set(allCells(grid).filter(isSafe));
  const floods = (cell: number): boolean => neighbours(grid, cell).every(isSafe);
  let openings = 0;
  for (const start of covered) {
    if (!floods(start)) continue;
    openings++;
    flood(grid, [start], (cell) => covered.delete(cell) && floods(cell));
  }
  return openings + covered.size;
}

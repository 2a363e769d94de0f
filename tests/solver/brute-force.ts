/** Answers questions about a small view by trying every way to lay mines under its covered cells. */
import { around, cellsMarked } from '../support/minesweeper.ts';

export interface Evidence {
  /** The open cells whose numbers may be read. */
  clues: readonly number[];
  knownMines?: readonly number[];
  mineCount?: number;
}

export interface Conclusions {
  arrangements: number;
  safe: number[];
  mines: number[];
  chances: number[];
}

export function cluesIn(view: readonly string[]): number[] {
  return [...view.join('')].flatMap((mark, cell) => (/\d/.test(mark) ? cell : []));
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

/** A layout is a bit for each cell, so a view has at most 30. */
export function bruteForce(view: readonly string[], evidence: Evidence): Conclusions {
  const marks = [...view.join('')];
  const bitsOf = (cells: readonly number[]): number =>
    cells.reduce((bits, cell) => bits | (1 << cell), 0);
  const covered = cellsMarked(view, '#');
  const fixed = bitsOf([...cellsMarked(view, '*'), ...(evidence.knownMines ?? [])]);
  const free = bitsOf(covered) & ~fixed;
  const rules = evidence.clues.map((cell) => ({
    among: bitsOf(around(view[0].length, view.length, cell)),
    mines: Number(marks[cell]),
  }));
  if (evidence.mineCount !== undefined) rules.push({ among: -1, mines: evidence.mineCount });

  let arrangements = 0;
  const hits = marks.map(() => 0);
  for (let subset = free; ; subset = (subset - 1) & free) {
    const layout = subset | fixed;
    if (rules.every(({ among, mines }) => countBits(layout & among) === mines)) {
      arrangements++;
      for (let cell = 0; cell < hits.length; cell++) hits[cell] += (layout >> cell) & 1;
    }
    if (!subset) break;
  }
  return {
    arrangements,
    safe: covered.filter((cell) => hits[cell] === 0),
    mines: covered.filter((cell) => hits[cell] === arrangements),
    chances: hits.map((count) => count / arrangements),
  };
}

/**
 * Works out everything that follows from what the player sees. Start reading the solver here.
 *
 * `readView` turns the board into clues. `sweep` finds every arrangement of mines that meets them,
 * as paths through a graph. `settle` reads the certain cells off that graph, and `weigh` counts its
 * paths to get the chances for the rest.
 */
import { createBudget } from './budget.ts';
import { readView } from './position.ts';
import type { BestOdds, View } from './proof.ts';
import { settle } from './settle.ts';
import { sweep } from './sweep.ts';
import { weigh } from './weigh.ts';

export interface Analysis {
  /** The covered cells that are provably safe, ascending. */
  safe: number[];
  /** The covered cells that are provably mines, ascending. */
  mines: number[];
  /** Each cell's chance of being a mine. It is 0 or 1 only where that is certain. */
  chances: number[];
}

/** Chances within this fraction of each other count as equal, to allow for rounding errors. */
const ROUNDING = 1e-9;

/** `mineCount` is the whole board's, and includes any mines that went off. */
export function analyse(view: View, mineCount: number): Analysis {
  const { width, height, clues, total } = readView(view, mineCount);
  const spend = createBudget();
  const swept = sweep(clues, spend);
  const { safe, mines } = settle(swept, total);

  const chances = Array<number>(width * height).fill(0);
  for (const [cell, chance] of weigh(swept, total, spend)) {
    // Rounding must not make an uncertain cell look certain.
    chances[cell] = Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
  }
  for (const cell of safe) chances[cell] = 0;
  for (const cell of [...mines, ...total.known]) chances[cell] = 1;
  return { safe, mines, chances };
}

/** The covered cells that are least likely to be mines. */
export function bestOdds(view: View, chances: readonly number[]): BestOdds {
  const marks = view.join('');
  const covered = [...chances.entries()].filter(([cell]) => marks[cell] === '#');
  const chance = covered.reduce((least, [, each]) => Math.min(least, each), 1);
  const cells = covered.filter(([, each]) => each <= chance * (1 + ROUNDING)).map(([cell]) => cell);
  return { cells, chance };
}

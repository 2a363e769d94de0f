import { minesweeperWith } from './assembly.ts';
import { solveHere } from './tasks.ts';

/** Its searches run on the caller's thread. */
export const minesweeper = minesweeperWith(solveHere);

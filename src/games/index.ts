import type { Game } from './game.ts';
import { memoryGrid } from './memory-grid/index.ts';
import { minesweeper } from './minesweeper/index.ts';

/** In the menu's order. */
export const games: readonly Game[] = [memoryGrid, minesweeper];

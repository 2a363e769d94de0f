// One line for each game, here and in machines/games/list.ts. `npm run new:game` adds both.
export { memoryGrid } from './memory-grid/index.ts';
export { minesweeper } from './minesweeper/index.ts';

/** Runs the searches off the page's thread, one question at a time. */
import { expose } from 'comlink';
import { solveHere } from '../../../../machines/games/minesweeper/tasks.ts';

expose(solveHere);

/**
 * A driver plays one machine's paths on the page. Its `open` loads the page and returns `act`, which
 * causes an event by real input, and `see`, which holds the screen to what the rules expect.
 * `beyondVisitors` names the transitions that no visitor can cause, and why.
 */
import { cell } from './cell.ts';
import { gesture } from './gesture.ts';
import { hint } from './hint.ts';
import { kiosk } from './kiosk.ts';
import { leaderboard } from './leaderboard.ts';
import { lesson } from './lesson.ts';
import { memoryGrid } from './memory-grid.ts';
import { minesweeper } from './minesweeper.ts';
import { placing } from './placing.ts';
import { replay } from './replay.ts';
import { scan } from './scan.ts';
import { staff } from './staff.ts';

export const drivers = [
  minesweeper,
  memoryGrid,
  gesture,
  kiosk,
  staff,
  cell,
  hint,
  lesson,
  replay,
  placing,
  leaderboard,
  scan,
];

/** Minesweeper as a match: one no-guess Beginner board, and a point for each open cell. */
import type { Race } from '../../../race.ts';
import { minesweeperRaceMachine } from './chart.ts';
import { SIZE, dealPuzzle, type Puzzle } from './rules.ts';

const PLAY_MS = 180_000;

export const minesweeperRace: Race<Puzzle, typeof minesweeperRaceMachine> = {
  machine: minesweeperRaceMachine,
  rounds: 1,
  endsWithFirst: true,
  firstBonus: 0,
  mostPoints: SIZE.width * SIZE.height - SIZE.mines,
  deal: (seed, _, relaxed) => ({
    puzzle: dealPuzzle(seed),
    lookMs: 0,
    playMs: relaxed ? 2 * PLAY_MS : PLAY_MS,
  }),
};

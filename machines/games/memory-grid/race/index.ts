/** Memory Grid as a match: seven rounds of 3 to 9 lit tiles, on the adaptive mode's grids. */
import type { Race } from '../../../race.ts';
import { createRandom } from '../../../random.ts';
import { isLopsided } from '../../../symmetry.ts';
import { shapeFor } from '../adaptive.ts';
import { revealMs } from '../context.ts';
import { POINTS_PER_TILE, dealRound, type Round } from '../rules.ts';
import { memoryGridRaceMachine } from './chart.ts';

const LIT = [3, 4, 5, 6, 7, 8, 9];
const FIRST_BONUS = 20;
const PLAY_MS = 15_000;

export const LARGEST_SIZE = shapeFor(Math.max(...LIT)).size;

export const memoryGridRace: Race<Round, typeof memoryGridRaceMachine> = {
  machine: memoryGridRaceMachine,
  rounds: LIT.length,
  endsWithFirst: false,
  firstBonus: FIRST_BONUS,
  mostPoints: LIT.reduce((sum, lit) => sum + lit * POINTS_PER_TILE + FIRST_BONUS, 0),
  deal(seed, round, relaxed) {
    const [shape, random] = [shapeFor(LIT[round] ?? 0), createRandom(seed, round)];
    let puzzle: Round;
    do puzzle = dealRound(shape, random);
    while (!isLopsided(puzzle.pattern, shape.size));
    return {
      puzzle,
      lookMs: revealMs({ relaxed, round: puzzle }),
      playMs: relaxed ? 2 * PLAY_MS : PLAY_MS,
    };
  },
};

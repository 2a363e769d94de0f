/** Whether a match is fair: thousands of them, between bots. docs/figures.md gives the method. */
import { tournament } from '../support/match-bots.ts';
import { RACES } from '../support/match.ts';
import type { Figure } from './figure.ts';

const [DUELS, TABLES] = [300, 1200];
/** Each is a better player and a worse one, and the least share that the better should win. */
const PAIRS = [
  ['expert', 'regular', 0.75],
  ['regular', 'beginner', 0.75],
  ['beginner', 'random', 0.9],
] as const;
/** Fair seats exceed this χ², with three degrees of freedom, once in a hundred tournaments. */
const CHI_SQUARED = 11.34;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function benchMatches(): Figure[] {
  return Object.keys(RACES).flatMap((game) => {
    const duels = PAIRS.map(([better, worse, least]) => {
      const { byPlayer, medianMs } = tournament(game, [better, worse], DUELS);
      return {
        name: `${game}: ${better} beats ${worse}`,
        value: `${percent(byPlayer[0])} of ${DUELS}, median ${Math.round(medianMs / 1000)} s`,
        target: `≥ ${percent(least)}`,
        met: byPlayer[0] >= least,
      };
    });
    const { bySeat } = tournament(game, Array(4).fill('regular'), TABLES);
    const chiSquared = bySeat.reduce((sum, share) => sum + 4 * TABLES * (share - 0.25) ** 2, 0);
    const seats = {
      name: `${game}: wins by seat, among equals`,
      value: `${bySeat.map(percent).join(', ')} of ${TABLES}, χ² ${chiSquared.toFixed(1)}`,
      target: `χ² < ${CHI_SQUARED}`,
      met: chiSquared < CHI_SQUARED,
    };
    return [...duels, seats];
  });
}

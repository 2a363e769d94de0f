import { describe, expect, it } from 'vitest';
import { dealClassic, type DealRequest } from '../../machines/games/minesweeper/deal.ts';
import { layoutOf } from '../../machines/games/minesweeper/dealing/field.ts';
import { moveMines } from '../../machines/games/minesweeper/dealing/move-mines.ts';
import { dealNoGuess } from '../../machines/games/minesweeper/dealing/no-guess.ts';
import { deduce } from '../../machines/games/minesweeper/dealing/deduce.ts';
import { PRESETS } from '../../machines/games/minesweeper/sizes.ts';
import { threeBV } from '../../machines/games/minesweeper/solver/three-bv.ts';
import { createRandom } from '../../machines/random.ts';
import { fieldOf } from './judge.ts';
import { requestsFor } from './requests.ts';

function meanThreeBV(requests: DealRequest[], deal: (request: DealRequest) => string[]): number {
  return requests.reduce((sum, request) => sum + threeBV(deal(request)), 0) / requests.length;
}

function dealByMoving(request: DealRequest): string[] {
  const field = fieldOf(dealClassic(request), request.start);
  const random = createRandom(request.seed, 1);
  while (!deduce(field)) moveMines(field, random);
  return layoutOf(field);
}

// The 3BV of one expert board varies by about 19, so a mean of 1,500 varies by about 0.5.
describe('the mean 3BV of expert', () => {
  it.each([
    ['lying', PRESETS.expert],
    ['on end', { width: 16, height: 30, mines: 99 }],
  ])('is that of unbiased boards, %s', (_name, size) => {
    const mean = meanThreeBV(requestsFor(size, 1500), (request) => dealNoGuess(request).layout);
    expect(mean).toBeGreaterThan(171);
    expect(mean).toBeLessThan(173);
  });

  it('would give away a dealer that moved mines', () => {
    expect(meanThreeBV(requestsFor(PRESETS.expert, 500), dealByMoving)).toBeLessThan(169);
  });
});

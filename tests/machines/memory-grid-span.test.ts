import { expect, test } from 'vitest';
import { isComplete, shapeAfter, spanOf } from '../../machines/games/memory-grid/adaptive.ts';
import { MAX_SEED, createRandom, type Random } from '../../machines/random.ts';

const GAMES = 4000;

function simulate(span: number, random: Random): boolean[] {
  const hits: boolean[] = [];
  while (!isComplete(hits)) {
    const chance = 0.97 / (1 + Math.exp(shapeAfter(hits).lit - span));
    hits.push(random(0, MAX_SEED) / MAX_SEED < chance);
  }
  return hits;
}

test('for each span from 3 to 12, at least 85% of games report it to within one tile', () => {
  const shares = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((span) => {
    const random = createRandom(2026, span);
    const reported = Array.from({ length: GAMES }, () => spanOf(simulate(span, random)));
    return { span, share: reported.filter((one) => Math.abs(one - span) <= 1).length / GAMES };
  });
  console.log(shares.map(({ span, share }) => `${span}: ${(share * 100).toFixed(1)}%`).join(', '));
  expect(shares.filter(({ share }) => share < 0.85)).toEqual([]);
});

test('every possible round is on the smallest grid, 3×3 to 8×8, that is at most 40% lit', () => {
  const sizes = new Map<number, number>();
  const visit = (hits: boolean[]): void => {
    if (isComplete(hits)) return;
    const { lit, size } = shapeAfter(hits);
    sizes.set(lit, size);
    for (const hit of [true, false]) visit([...hits, hit]);
  };
  visit([]);
  expect([Math.min(...sizes.keys()), Math.max(...sizes.keys())]).toEqual([1, 25]);
  for (const [lit, size] of sizes) {
    expect(size).toBe([3, 4, 5, 6, 7, 8].find((side) => lit * 10 <= side * side * 4));
  }
});

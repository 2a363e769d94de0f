import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { layoutAt, pansOf, seatingFor, seatsThatFit } from '../../src/match/seating.ts';

/** With the rem that base.css gives such a screen. */
function roomOf(width, height, finger = 0) {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const rem = Math.max(Math.min(0.026 * short, 0.0186 * long), Math.min(14, 0.0292 * short));
  return { width, height, rem, finger };
}

const shapeOf = (game) => games.find(({ name }) => name === game).racePage.largestShape;

test.for([
  [800, 480, [2, 2, 0, 0]],
  [1280, 720, [4, 4, 2, 2]],
  [1920, 1080, [4, 4, 4, 4]],
])('%i×%i has the seats that docs/matches.md says', ([width, height, seats]) => {
  const fits = ['memory-grid', 'minesweeper'].flatMap((game) =>
    ['wall', 'table'].map((style) => seatsThatFit(roomOf(width, height), style, shapeOf(game), 4)),
  );
  expect(fits).toEqual(seats);
});

test('seats lie on whole pixels and clear of each other, each at its own edge of a table', () => {
  const side = fc.integer({ min: 480, max: 3840 });
  const plans = [side, side, fc.constantFrom('wall', 'table'), fc.integer({ min: 2, max: 4 })];
  fc.assert(
    fc.property(...plans, (width, height, style, count) => {
      const room = roomOf(width, height);
      const { places, track, board } = seatingFor(room, style, count);
      const rects = [...places, track];
      const area = rects.reduce((sum, rect) => sum + rect.width * rect.height, 0);
      expect(area / (width * height)).toBeCloseTo(1);
      for (const place of places) {
        const { x, y, turn } = place;
        const gaps = { 0: height - y - place.height, 90: x, 180: y, 270: width - x - place.width };
        expect(Math.min(...Object.values(gaps))).toBeCloseTo(0);
        expect(gaps[turn]).toBeCloseTo(0);
        expect([x, y, place.width, place.height].filter((length) => length % 1)).toEqual([]);
        expect(layoutAt(place, room).board).toBeGreaterThanOrEqual(board);
      }
      expect(new Set(places.map(({ turn }) => turn)).size).toBe(style === 'wall' ? 1 : count);
    }),
    { seed: 19 },
  );
});

test('a seat sounds from its side, and one in the middle from both', () => {
  const room = roomOf(1920, 1080);
  expect(pansOf(seatingFor(room, 'table', 4), room)).toEqual([0, 0, -0.8, 0.8]);
  expect(pansOf(seatingFor(room, 'wall', 4), room)).toEqual([-0.8, -0.32, 0.32, 0.8]);
});

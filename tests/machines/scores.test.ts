import { describe, expect, test } from 'vitest';
import { scoring } from '../../machines/index.ts';
import { standingAmong } from '../../machines/scores/placing/standing.ts';
import { backOffMs } from '../../machines/scores/upload/timing.ts';
import { csvLine } from '../../src/scores/csv.ts';
import { playMemoryGrid } from '../support/players.ts';

const entry = (id, score, finishedAt = 0) => ({ id, score, finishedAt });
const own = { ...entry('own', 50, 5), game: 'g', category: 'c', outcome: 'won' };

describe('a standing', () => {
  const others = [entry('a', 90), entry('b', 50), entry('c', 20), entry('d', 20)];
  const known = { today: [...others, own], bestEver: [others[0], own], recent: [...others, own] };

  test('comes after equals, which it does not count as beaten', () => {
    expect(standingAmong(own, 'higher', known)).toMatchObject({
      place: 3,
      entries: 5,
      isBestEver: false,
      betterThan: 50,
    });
    expect(standingAmong(own, 'lower', known)).toMatchObject({ place: 4, betterThan: 25 });
  });

  test('with nobody else has nothing to compare with', () => {
    const { place, top, isBestEver, betterThan } = standingAmong(own, 'lower', {
      today: [],
      bestEver: [own],
      recent: [own],
    });
    expect([place, top, isBestEver, betterThan]).toEqual([1, [own], true, undefined]);
  });
});

test('waits double from 2 s to a minute, and differ between kiosks', () => {
  for (const [failures, most] of [
    [1, 2000],
    [2, 4000],
    [5, 32_000],
    [6, 60_000],
    [5000, 60_000],
  ]) {
    const waits = Array.from({ length: 50 }, (_, seed) => backOffMs(failures, seed));
    expect(waits.filter((ms) => !(ms >= 0.75 * most && ms <= most))).toEqual([]);
    expect(new Set(waits).size).toBeGreaterThan(40);
  }
});

describe('impossible results', () => {
  const objection = (game, category, score, outcome, ranked = true) =>
    scoring.get(game).objection({ category, score, outcome, ranked });

  test('no real Memory Grid run is one', () => {
    for (const mode of ['classic', 'adaptive']) {
      for (let wins = 0; wins < 19; wins += 3) {
        const game = playMemoryGrid({ options: { mode } });
        for (let round = 0; round < wins && game.phase() === 'reveal'; round++) game.winRound();
        if (game.phase() === 'reveal') game.loseRound();
        game.send('quit');
        for (const result of game.reported('result'))
          expect(scoring.get('memory-grid').objection(result)).toBeUndefined();
      }
    }
  });

  test.for([
    ['memory-grid', 'classic', 30, 'lost', /adds up to 30/],
    ['memory-grid', 'classic', 9e15, 'lost', /adds up/],
    ['memory-grid', 'classic', 20, 'won', /cannot be won/],
    ['memory-grid', 'adaptive', 26, 'won', /at most 25/],
    ['memory-grid', 'adaptive', 5, 'left', /not ranked/],
    ['memory-grid', 'adaptive', 5, 'lost', /cannot be lost/],
    ['memory-grid', 'hard', 20, 'lost', /category/],
    ['minesweeper', 'no-guess/expert', 2999, 'won', /under 3000 ms/],
    ['minesweeper', 'classic/beginner', 5000, 'lost', /only a win/],
    ['minesweeper', 'classic/beginner', 5000, 'left', /won or lost/],
    ['minesweeper', 'classic/beginner', 3e9, 'won', /30 days/],
    ['minesweeper', 'classic/huge', 5000, 'won', /category/],
  ])('%s %s %d %s', ([game, category, score, outcome, cause]) => {
    expect(objection(game, category, score, outcome)).toMatch(cause);
  });

  test('a one-tap win and a fixed layout are possible', () => {
    expect(objection('minesweeper', 'no-guess/beginner', 0, 'won')).toBeUndefined();
    expect(objection('minesweeper', 'classic/50x50-2499', 0, 'lost', false)).toBeUndefined();
  });
});

test.for(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '\r=1', '＝1'])(
  '%j is no formula in a CSV',
  (text) => {
    expect(csvLine([text])).toMatch(/^"?'/);
  },
);

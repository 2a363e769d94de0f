/**
 * What holds for a whole match, however its players and its delays coincide. Every action here
 * falls on a coarse grid of times, as the delays do, so most moments hold several.
 */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../machines/random.ts';
import { MOVES, RACES, Schedule, startMatch } from '../support/match.ts';

const RUNS = Number(process.env.GRIDLIGHT_MATCH_RUNS ?? 100);

/** Gaps that land on the end of a look, a freeze, a round, a rest, a warning and a drop. */
const GAPS = {
  'memory-grid': [0, 0, 0, 1200, 2000, 3200, 15_000, 16_200, 18_200, 35_000, 45_000],
  minesweeper: [0, 0, 0, 5000, 5000, 10_000, 30_000, 35_000, 45_000],
};
const KINDS = ['right', 'right', 'wrong', 'wrong', 'solve', 'touch', 'touch', 'leave', 'join'];
/** With nobody finishing early. */
const LONGEST_MS = { 'memory-grid': 7 * 16_200 + 6 * 2000, minesweeper: 180_000 };

const scriptsFor = (game) =>
  fc.record({
    seed: fc.nat(1000),
    seats: fc.integer({ min: 2, max: 4 }),
    steps: fc.array(
      fc.record({
        gap: fc.constantFrom(...GAPS[game]),
        seat: fc.nat(3),
        kind: fc.constantFrom(...KINDS),
      }),
      { maxLength: 40, size: 'max' },
    ),
  });

const step = (gap, seat, kind) => ({ gap, seat, kind });
/** Coincidences too rare for a short run: a touch as a late joiner is dealt in, and a join at a drop. */
const FOUND = [
  [step(0, 0, 'leave'), step(15_000, 0, 'join'), step(3200, 0, 'touch')],
  [step(45_000, 0, 'touch'), step(10_000, 1, 'join'), step(30_000, 0, 'leave')],
];

/** Plays a script. `order` seeds the order within each moment, and `watch` wraps each action. */
function play(game, { seed, seats, steps }, order, watch = (_match, _seat, act) => act()) {
  const random = createRandom(order);
  const schedule = new Schedule((count) => random(0, count - 1));
  const match = startMatch(game, { seats, seed }, schedule);
  let time = 0;
  for (const { gap, kind, ...step } of steps) {
    const seat = step.seat % seats;
    const act = () => {
      if (!['right', 'wrong', 'solve'].includes(kind)) return match.send(seat, { type: kind });
      const board = match.board(seat);
      if (!board) return match.send(seat, { type: 'touch' });
      const { right, wrong } = MOVES[game](board);
      const moves = { right: right.slice(0, 1), wrong: wrong.slice(0, 1), solve: right }[kind];
      match.send(seat, { type: 'touch' });
      for (const move of moves) match.move(seat, move);
    };
    // One player's own actions keep their order.
    schedule.at((time += gap), () => watch(match, seat, act), seat);
  }
  let endedAt;
  const isOn = () => match.actor.getSnapshot().status === 'active';
  while (schedule.step(endedAt)) if (!isOn() || match.has('over')) endedAt ??= schedule.time;
  const outcome = { endedAt, result: isOn() ? match.result() : 'deserted' };
  match.actor.stop();
  return outcome;
}

describe.for(Object.keys(RACES))('%s', (game) => {
  const check = (property) =>
    fc.assert(fc.property(scriptsFor(game), property), {
      numRuns: RUNS,
      seed: 19,
      examples: FOUND.map((steps) => [{ seed: 0, seats: 2, steps }]),
    });

  test('the same times give the same outcome, in any order', () => {
    check((script) => {
      const first = play(game, script, 0);
      for (const order of [1, 2, 3]) expect(play(game, script, order)).toEqual(first);
    });
  });

  test('every match ends, and on time', () => {
    check((script) => {
      expect(play(game, script, 0).endedAt).toBeLessThanOrEqual(LONGEST_MS[game]);
    });
  });

  test('what is done at one seat never changes another’s board', () => {
    check((script) => {
      play(game, script, 0, (match, seat, act) => {
        const others = () => [...Array(script.seats).keys()].filter((one) => one !== seat);
        const before = others().map(match.board);
        act();
        others().forEach((other, nth) =>
          expect(match.board(other)?.context).toBe(before[nth]?.context),
        );
      });
    });
  });
});

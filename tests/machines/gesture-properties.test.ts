/** Generated gestures on a minefield, each judged only by where the fingers went, and when. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { gestureMachine } from '../../machines/index.ts';
import { surfaceFor } from '../../src/board/surface.ts';

const RUNS = { seed: 13, numRuns: 1500 };
/** Every time is a multiple of this, so that the clock meets each delay as it falls due. */
const TICK_MS = 50;

const boards = fc.record({
  view: fc.constantFrom(
    { pitch: 15, zooms: true, isZoomed: false, slide: 10 },
    { pitch: 88, zooms: true, isZoomed: true, slide: 16 },
    { pitch: 80, zooms: false, isZoomed: false, slide: 32 },
  ),
  isRelaxed: fc.boolean(),
  tool: fc.constantFrom('dig', 'flag'),
});
const ticks = fc.oneof(fc.nat(3), fc.nat(14), fc.nat(90));
const offsets = fc.oneof(
  fc.constant(0),
  fc.integer({ min: -8, max: 8 }),
  fc.integer({ min: -120, max: 120 }),
);
const fingers = fc.record({
  landsAfter: ticks,
  x: fc.integer({ min: 200, max: 600 }),
  y: fc.integer({ min: 200, max: 400 }),
  moves: fc.array(fc.record({ after: ticks, dx: offsets, dy: offsets }), { maxLength: 3 }),
  endsAfter: ticks,
  end: fc.constantFrom('up', 'up', 'up', 'cancel'),
});

const timesOf = ({ isRelaxed }) => (isRelaxed ? [1200, 4000] : [450, 1500]);
const apart = (a, b) => Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y);

/** Each finger's readings, from its landing to its end. */
function tracksOf({ view: { pitch } }, hand) {
  return hand.map(({ landsAfter, x, y, moves, endsAfter, end }, id) => {
    let [time, at] = [0, { x, y }];
    const reading = (type, after) => {
      time += after * TICK_MS;
      const cell = 100 * Math.floor(at.y / pitch) + Math.floor(at.x / pitch);
      return { type, time, id, at, cell };
    };
    const landing = reading('down', landsAfter);
    const slides = moves.map(({ after, dx, dy }) => {
      at = { x: x + dx, y: y + dy };
      return reading('move', after);
    });
    return [landing, ...slides, reading(end, endsAfter)];
  });
}

/** Gives every dig and every toggle of a flag, each with the reading that caused it, if one did. */
function play({ view, isRelaxed, tool }, tracks) {
  const surface = surfaceFor({
    ...view,
    isRelaxed,
    hasHolds: true,
    canHold: true,
    canUndoHold: tool === 'dig',
  });
  const clock = new SimulatedClock();
  const actor = createActor(gestureMachine, { clock }).start();
  const [digs, flags] = [[], []];
  let cause;
  actor.on('*', ({ type, cell }) => {
    if (type === 'transform') return;
    ((type === 'tap') === (tool === 'dig') ? digs : flags).push({ cell, cause });
  });
  for (const reading of tracks.flat().sort((a, b) => a.time - b.time)) {
    const { type, time, id, at, cell } = reading;
    cause = undefined;
    while (clock.now() < time) clock.increment(TICK_MS);
    cause = reading;
    actor.send({ type: `pointer.${type}`, touch: { id, at, cell }, surface });
  }
  expect(actor.getSnapshot().value).toBe('idle');
  return { digs, flags };
}

test('whatever is not a plain tap or hold opens nothing', () => {
  let judged = 0;
  fc.assert(
    fc.property(boards, fc.array(fingers, { minLength: 1, maxLength: 3 }), (board, hand) => {
      const tracks = tracksOf(board, hand);
      const [holdMs, restMs] = timesOf(board);
      for (const { cell, cause } of play(board, tracks).digs) {
        judged++;
        expect(cause?.type, 'only a lift digs').toBe('up');
        const track = tracks[cause.id];
        const [landing] = track;
        const lasted = cause.time - landing.time;
        expect(cell).toBe(landing.cell);
        expect(lasted).toBeLessThan(board.tool === 'dig' ? holdMs : restMs);
        expect(lasted).toBeGreaterThanOrEqual(board.tool === 'dig' ? 0 : holdMs);
        const isAway = (reading) =>
          apart(reading, landing) > board.view.slide && (board.view.zooms || reading.cell !== cell);
        expect(track.filter(isAway), 'it never wandered').toEqual([]);

        for (const other of tracks.filter((one) => one !== track)) {
          const [from, to] = [other[0].time, other.at(-1).time];
          if (to <= landing.time || from >= cause.time) continue;
          expect(from, 'no finger joined it').toBeLessThanOrEqual(landing.time);
          // A third finger's drag may have left this one resting sooner.
          if (tracks.length === 2) expect(landing.time - from).toBeGreaterThanOrEqual(holdMs);
        }
      }
    }),
    RUNS,
  );
  expect(judged).toBeGreaterThan(30);
});

test('a lone finger that keeps still acts once, and one that drags leaves nothing behind', () => {
  fc.assert(
    fc.property(boards, fingers, (board, finger) => {
      const [track] = tracksOf(board, [{ ...finger, end: 'up' }]);
      const [holdMs, restMs] = timesOf(board);
      const lasted = track.at(-1).time - track[0].time;
      const reach = Math.max(...track.map((reading) => apart(reading, track[0])));
      const { digs, flags } = play(board, [track]);

      if (reach > 1.5 * board.view.pitch && reach > 2 * board.view.slide) {
        expect([digs.length, flags.length % 2]).toEqual([0, 0]);
      } else if (reach === 0) {
        const shouldDig = lasted < holdMs === (board.tool === 'dig');
        const expected = shouldDig ? [Number(lasted < restMs), 0] : [0, 1];
        expect([digs.length, flags.length]).toEqual(expected);
      }
    }),
    RUNS,
  );
});

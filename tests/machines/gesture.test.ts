import { expect, test } from 'vitest';
import { gestureMachine } from '../../machines/index.ts';
import { start } from '../support/players.ts';

/** One row of cells, each 90 px wide with a 10 px gap after it. */
function board(surface = {}) {
  const glass = start(gestureMachine);
  const places = new Map();
  const touch = (id, x = places.get(id)) => {
    places.set(id, x);
    return { id, at: { x, y: 0 }, cell: x % 100 < 90 ? Math.floor(x / 100) : null };
  };
  const allows = { slop: 32, canHold: false, canPan: false, canZoom: false, ...surface };
  return {
    ...glass,
    down: (id, x) => glass.send('pointer.down', { touch: touch(id, x), surface: allows }),
    move: (id, x) => glass.send('pointer.move', { touch: touch(id, x) }),
    up: (id) => glass.send('pointer.up', { touch: touch(id) }),
    acts: () =>
      glass.emitted.flatMap(({ type, cell }) => (type === 'transform' ? [] : `${type} ${cell}`)),
    /** Where the board's point that began at `x` now lies. */
    carried: (x) =>
      glass
        .reported('transform')
        .reduce((at, { from, to, scale }) => to.x + (at - from.x) * scale, x),
  };
}

test.for([
  ['within its cell', 10, 80, ['tap 0']],
  ['a little, into a gap', 70, 95, ['tap 0']],
  ['far, into a gap', 40, 95, []],
  ['onto another cell', 85, 105, []],
  ['out of a gap', 95, 85, []],
])('a finger that slides %s', ([, from, to, acts]) => {
  const glass = board();
  glass.down(1, from);
  glass.move(1, to);
  glass.up(1);
  expect(glass.acts()).toEqual(acts);
});

test('a slow press is still a tap where there is nothing to hold for', () => {
  const glass = board();
  glass.down(1, 50);
  glass.wait(2000);
  glass.up(1);
  expect(glass.acts()).toEqual(['tap 0']);
});

test.for([0, 2000])('a finger that has rested %i ms does not tap, or hinder one', (rested) => {
  const glass = board();
  glass.down(1, 50);
  glass.wait(rested);
  glass.down(2, 250);
  glass.move(2, 280);
  glass.up(2);
  glass.up(1);
  expect(glass.acts()).toEqual(['tap 2']);
});

test('overlapping taps of quick fingers all count', () => {
  const glass = board({ canHold: true });
  glass.down(1, 50);
  glass.down(2, 150);
  glass.up(1);
  glass.down(3, 250);
  glass.up(2);
  glass.up(3);
  expect(glass.acts()).toEqual(['tap 0', 'tap 1', 'tap 2']);
});

test('a hand laid on the board neither holds nor taps, and another finger still holds', () => {
  const glass = board({ canHold: true });
  for (const id of [1, 2, 3]) glass.down(id, id * 100);
  glass.wait(1000);
  glass.down(4, 650);
  glass.up(1);
  glass.wait(450);
  for (const id of [2, 3, 4]) glass.up(id);
  expect(glass.acts()).toEqual(['hold 6']);
});

test('a finger that has slid to another cell does not hold', () => {
  const glass = board({ canHold: true });
  glass.down(1, 85);
  glass.move(1, 105);
  glass.wait(450);
  expect(glass.acts()).toEqual([]);
});

test('a fingertip may roll a few pixels over an edge', () => {
  const glass = board({ slop: 64 });
  glass.down(1, 85);
  glass.move(1, 101);
  glass.up(1);
  expect(glass.acts()).toEqual(['tap 0']);
});

test('on a board that cannot zoom, a resting finger may drift during a tap', () => {
  const glass = board();
  glass.down(1, 50);
  glass.wait(1000);
  glass.down(2, 350);
  glass.move(1, 150);
  glass.up(2);
  expect(glass.acts()).toEqual(['tap 3']);
});

test('two fingers that hesitate still pinch', () => {
  const glass = board({ canZoom: true });
  glass.down(1, 100);
  glass.down(2, 200);
  glass.wait(1000);
  glass.move(2, 400);
  expect([glass.carried(100), glass.carried(200)]).toEqual([100, 400]);
});

test('a flag stays once another finger has tapped, or the board has changed', () => {
  const tapElsewhere = (glass) => [glass.down(2, 450), glass.up(2)];
  for (const [settle, acts] of [
    [tapElsewhere, ['hold 0', 'tap 4']],
    [(glass) => glass.send('board.changed'), ['hold 0']],
    [() => undefined, ['hold 0', 'unhold 0']],
  ]) {
    const glass = board({ canHold: true, holdMode: 'undoable' });
    glass.down(1, 50);
    glass.wait(450);
    settle(glass);
    glass.move(1, 250);
    expect(glass.acts()).toEqual(acts);
  }
});

test('a small pinch against a finger that was resting taps nothing', () => {
  const glass = board({ canZoom: true, slop: 16 });
  glass.down(1, 150);
  glass.wait(1000);
  glass.down(2, 350);
  glass.move(1, 136);
  glass.move(2, 364);
  glass.up(2);
  expect(glass.acts()).toEqual([]);
});

test('a press does not outlive its board', () => {
  const glass = board();
  glass.down(1, 50);
  glass.send('board.changed');
  glass.up(1);
  expect(glass.acts()).toEqual([]);
});

test('a drag keeps the board under the finger, even back to where it began', () => {
  const glass = board({ canPan: true, canZoom: true, canHold: true });
  glass.down(1, 10);
  glass.move(1, 42);
  expect(glass.carried(10)).toBe(10);
  glass.move(1, 43);
  expect(glass.carried(10)).toBe(43);
  glass.move(1, 10);
  glass.wait(1000);
  glass.up(1);
  expect([glass.carried(10), glass.acts()]).toEqual([10, []]);
});

test('a drag ignores a resting finger', () => {
  const glass = board({ canPan: true, canZoom: true });
  glass.down(1, 900);
  glass.wait(1000);
  glass.down(2, 100);
  glass.move(2, 200);
  glass.move(1, 905);
  glass.move(2, 300);
  expect([glass.carried(100), glass.carried(0)]).toEqual([300, 200]);
});

test.for([20, 200])(
  'a pinch of %i px a finger keeps the board under both, and taps nothing',
  (by) => {
    const glass = board();
    glass.down(1, 340);
    glass.down(2, 440);
    glass.move(1, 340 - by);
    glass.move(2, 440 + by);
    expect(glass.carried(340)).toBeCloseTo(340 - by);
    expect(glass.carried(440)).toBeCloseTo(440 + by);
    glass.up(1);
    glass.up(2);
    expect([glass.acts(), glass.actor.getSnapshot().value]).toEqual([[], 'idle']);
  },
);

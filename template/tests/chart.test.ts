/** What is this game's own. tests/games/contract.test.ts holds it to what every game must do. */
import { expect, test } from 'vitest';
import { start } from '../../tests/support/players.ts';
import { machine, phaseOf } from '../machines/chart.ts';

function play(input = {}) {
  const game = start(machine, input);
  const tap = (number) =>
    game.send('tile.tap', { tile: game.context().board.numbers.indexOf(number) });
  return { ...game, tap, phase: () => phaseOf(game.actor.getSnapshot()) };
}

test('the score is the time that it took to tap 1 to 16', () => {
  const game = play();
  for (let number = 1; number <= 16; number++) {
    game.wait(500);
    game.tap(number);
  }
  expect(game.reported('result')).toEqual([
    { category: 'classic', score: 8000, outcome: 'won', ranked: true },
  ]);
});

test.for([
  [false, 800],
  [true, 1500],
])('after a number that is too early, no tap counts (relaxed: %s) for %i ms', ([relaxed, ms]) => {
  const game = play({ relaxed });
  game.tap(2);
  game.wait(ms - 1);
  game.tap(1);
  expect(game.context().board.found).toBe(0);
  game.wait(1);
  game.tap(1);
  expect(game.context().board.found).toBe(1);
});

test.for([-1, 16, 0.5, NaN])('a tap on tile %s, which is not there, does nothing', (tile) => {
  const game = play();
  game.send('tile.tap', { tile });
  expect(game.phase()).toBe('seeking');
  expect(game.emitted).toEqual([]);
});

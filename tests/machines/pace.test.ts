import { expect, test } from 'vitest';
import { PRESETS, gestureMachine, scoring } from '../../machines/index.ts';
import { playMemoryGrid, playMinesweeper, settled, start } from '../support/players.ts';

const categories = (game, type) => game.reported(type).map(({ category }) => category);

test('a relaxed pattern shows for 2 s, and 0.8 s more for each tile', () => {
  const game = playMemoryGrid({ relaxed: true });
  game.wait(3599);
  expect(game.phase()).toBe('reveal');
  game.wait(1);
  expect(game.phase()).toBe('input');
});

test('one relaxed pattern ranks the whole run apart, even across a restart, but not the next run', () => {
  const bests = { classic: 500, 'classic/relaxed': 30 };
  const first = playMemoryGrid({ bests });
  first.wait(1200);
  first.send('pace', { relaxed: true });
  first.findAll();
  expect(first.context().best).toBe(500);
  first.wait(700);
  expect(first.context().best).toBe(30);

  const game = playMemoryGrid({ bests, save: first.reported('save').at(-1) });
  game.send('resume');
  game.winRound();
  game.loseRound();
  game.send('restart');
  expect(game.context().best).toBe(500);
  game.loseRound();
  expect(game.reported('best')).toEqual([
    { category: 'classic/relaxed', score: 50, better: 'higher' },
  ]);
  expect(categories(game, 'result')).toEqual(['classic/relaxed', 'classic']);
});

test('one relaxed move ranks a board apart, even across a restart, but not the next board', async () => {
  const first = playMinesweeper({ size: PRESETS.beginner }, { seed: 7 });
  first.open(40);
  await settled();
  first.send('pace', { relaxed: true });
  first.flag(first.mines()[0]);

  const game = playMinesweeper(undefined, { save: first.reported('save').at(-1) });
  game.send('resume');
  game.open(...game.safeCells());
  game.send('restart');
  game.open(40);
  await settled();
  game.open(...game.safeCells());
  expect(categories(game, 'result')).toEqual(['no-guess/beginner/relaxed', 'no-guess/beginner']);
  expect(categories(game, 'best')).toEqual(['no-guess/beginner/relaxed', 'no-guess/beginner']);
});

test('the dashboard takes relaxed results, by the same rules', () => {
  const objection = (game, category, score) =>
    scoring.get(game).objection({ category, score, outcome: 'won', ranked: true });
  expect(objection('memory-grid', 'adaptive/relaxed', 5)).toBeUndefined();
  expect(objection('minesweeper', 'classic/9x10-10/relaxed', 5)).toBeUndefined();
  expect(objection('minesweeper', 'classic/expert/relaxed', 5)).toMatch(/3000 ms/);
});

test('a surface can ask for a longer hold', () => {
  const gestures = start(gestureMachine);
  const surface = { slop: 10, canHold: true, holdMs: 1200 };
  gestures.send('pointer.down', { touch: { id: 1, at: { x: 0, y: 0 }, cell: 3 }, surface });
  gestures.wait(1199);
  expect(gestures.emitted).toEqual([]);
  gestures.wait(1);
  expect(gestures.emitted).toEqual([{ type: 'hold', cell: 3 }]);
});

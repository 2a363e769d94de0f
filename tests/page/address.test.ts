import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { readAddress } from '../../src/kiosk/address.ts';
import { sayIn } from '../support/words.ts';

const read = (query) => readAddress(`?${query}`, games);
const names = games.map(({ name }) => name);
const mines = (rest) => `game=minesweeper&${rest}`;

test.for([
  ['', {}],
  ['utm_source=poster&fbclid=1', {}],
  [mines('players=4'), { launch: { game: 'minesweeper', match: { seats: 4, isSeated: true } } }],
  ['game=memory-grid&players=1', { launch: { game: 'memory-grid' } }],
  ['lang=ZH&seed=0', { language: 'zh', seed: 0 }],
  ['game=Memory-Grid&seed=4294967295', { launch: { game: 'memory-grid' }, seed: 4294967295 }],
  [
    'game=memory-grid&mode=Adaptive',
    { launch: { game: 'memory-grid', options: { mode: 'adaptive' } } },
  ],
])('?%s', ([query, request]) => {
  expect(read(query)).toEqual(request);
});

test.for([
  // The game's default board depends on the venue.
  ['', {}],
  ['mode=classic', { mode: 'classic' }],
  ['preset=expert', { size: { width: 30, height: 16, mines: 99 } }],
  ['width=5&height=5&mines=9', { size: { width: 5, height: 5, mines: 9 } }],
  ['preset=custom&width=50&height=50&mines=900', { size: { width: 50, height: 50, mines: 900 } }],
  ['board=..*-...-*..', { layout: ['..*', '...', '*..'] }],
  ['board=.%2A', { layout: ['.*'] }],
])('Minesweeper with %s', ([query, options]) => {
  expect(read(mines(query))).toEqual({ launch: { game: 'minesweeper', options } });
});

test.for([
  ['game=no_such', `“game” can’t be “no_such”. Use one of: ${names.join(', ')}.`],
  ['game=', '“game” can’t be “”'],
  ['gmae=minesweeper', '“gmae” is not a parameter here. Use game, lang, seed'],
  ['lang=french', '“lang” can’t be “french”. Use one of: en, zh, es, fr, de, ja, ar.'],
  ['lang=en&lang=zh', '“lang” is given more than once.'],
  ['seed=-1', '“seed” must be a whole number from 0 to 4294967295, not “-1”.'],
  ['seed=1e3', 'not “1e3”'],
  [`seed=${'9'.repeat(5000)}`, `not “${'9'.repeat(24)}…”`],
  ['players=2', '“game” is missing.'],
  [mines('players=5'), '“players” must be a whole number from 1 to 4, not “5”.'],
  [mines('players=2&preset=expert'), '“players” can’t be used together with “preset”.'],
  ['preset=expert', '“game” is missing.'],
  ['game=memory-grid&preset=expert', '“preset” is not a parameter here.'],
  ['game=memory-grid&mode=hard', '“mode” can’t be “hard”. Use one of: classic, adaptive.'],
  ['mode=adaptive', '“game” is missing.'],
  [mines('preset=hard'), 'Use one of: first, beginner, intermediate, expert, wide, custom.'],
  [mines('preset=expert&mines=5'), '“mines” can’t be used together with “preset=expert”.'],
  [mines('preset=custom'), '“width” is missing.'],
  [mines('width=51&height=9&mines=1'), '“width” must be a whole number from 5 to 50, not “51”.'],
  [mines('width=5&height=5&mines=10'), '“mines” must be a whole number from 1 to 9, not “10”.'],
  [mines('board=..x'), '“board” can’t hold “x”.'],
  [mines('board=...-..'), 'Row 2 of “board” is 2 long, but row 1 is 3.'],
  [mines(`board=${'.'.repeat(51)}`), '“board” is 51×1. The largest is 50×50.'],
  [mines(`board=${Array(51).fill('.').join('-')}`), '“board” is 1×51.'],
  [mines('board=**'), 'at least one safe cell'],
  [mines('board='), 'at least one safe cell'],
])('bad address %#: %s', ([query, cause]) => {
  const { problem, launch } = read(query);
  expect(sayIn('en')(problem)).toContain(cause);
  expect(sayIn('zh')(problem)).toMatch(/\p{Script=Han}/u);
  expect(launch).toBeUndefined();
});

import { expect, test } from 'vitest';
import { advise } from '../../machines/games/minesweeper/solver/advise.ts';
import { analyse } from '../../machines/games/minesweeper/solver/analyse.ts';
import { explain } from '../../machines/games/minesweeper/solver/explain.ts';
import { threeBV } from '../../machines/games/minesweeper/solver/three-bv.ts';
import boards from '../fixtures/no-guess-boards.json';
import { play } from './play.ts';

const showsMine = { reasoning: 'single', clues: [0], knownMines: [], finds: 'mines', cells: [1] };
const usesMine = { reasoning: 'single', clues: [2], knownMines: [1], finds: 'safe', cells: [3] };

test('a mine is shown before the clue that it satisfies', () => {
  expect(explain(['1#1#'], 1)).toEqual({
    safe: 3,
    clues: [0, 2],
    usesMineCount: false,
    reasoning: 'single',
    steps: [showsMine, usesMine],
  });
});

test('a mine that is flagged, or that went off, needs no step', () => {
  const advice = { kind: 'safe', proof: { cell: 3, steps: [usesMine] } };
  expect(advise(['1#1#'], 1, [1])).toEqual(advice);
  expect(advise(['1*1#'], 1, [])).toEqual(advice);
});

test('a flag that satisfies a clue proves nothing', () => {
  const best = { cells: [0, 2], chance: expect.closeTo(0.5) };
  expect(advise(['#1#'], 1, [0])).toEqual({ kind: 'guess', best });
});

test('a zero shows that the flag which stopped its flood is wrong', () => {
  const step = { reasoning: 'single', clues: [0], knownMines: [], finds: 'safe', cells: [1] };
  expect(advise(['0##'], 1, [1])).toEqual({ kind: 'wrongFlag', proof: { cell: 1, steps: [step] } });
});

test('a wrong flag comes first, though another cell is easier to prove', () => {
  expect(advise(['0##1##'], 1, [5])).toMatchObject({ kind: 'wrongFlag', proof: { cell: 5 } });
});

test('of equal proofs, the nearest wins', () => {
  expect(advise(['0###0'], 1, [], 0)).toMatchObject({ proof: { cell: 1 } });
  expect(advise(['0###0'], 1, [], 4)).toMatchObject({ proof: { cell: 3 } });
});

test('a pair names the cells that its clues share', () => {
  expect(explain(['####', '11##'], 2)?.steps).toEqual([
    {
      reasoning: 'pair',
      clues: [4, 5],
      knownMines: [],
      finds: 'safe',
      cells: [2, 6],
      shared: [0, 1],
      sharedMines: 1,
    },
  ]);
});

test('an ending can hang on the mine count alone', () => {
  expect(explain(['1##'], 1)).toMatchObject({
    safe: 2,
    clues: [0],
    usesMineCount: true,
    steps: [showsMine, { reasoning: 'count', clues: [], knownMines: [1], cells: [2] }],
  });
  expect(analyse(['#1#1#'], 1)).toEqual({ safe: [0, 4], mines: [2], chances: [0, 0, 1, 0, 0] });
  expect(analyse(['#1#1#'], 2)).toEqual({ safe: [2], mines: [0, 4], chances: [1, 0, 0, 0, 1] });
});

test('a player who flags and opens as advised clears every board that needs hard reasoning', () => {
  for (const { rows, start } of boards.filter(({ needs }) => /several|count/.test(needs))) {
    const game = play(rows);
    const flags: number[] = [];
    let near = start[0] * rows[0].length + start[1];
    for (game.open(near); !game.isCleared(); game.open(near)) {
      const advice = advise(game.view(), game.mineCount, flags, near);
      if (advice.kind !== 'safe') expect.fail(`Advised ${advice.kind}`);
      flags.push(...advice.proof.steps.slice(0, -1).flatMap(({ cells }) => cells));
      near = advice.proof.cell;
      expect(game.isMine(near)).toBe(false);
    }
  }
});

test('3BV counts each opening once, and each cell that no opening reaches', () => {
  expect([['...'], ['*'], ['.*.'], ['..*..'], ['..*.*']].map(threeBV)).toEqual([1, 0, 2, 2, 2]);
});

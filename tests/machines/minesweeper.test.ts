import { describe, expect, test } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import {
  ImpossibleBoardError,
  PRESETS,
  cellMachine,
  minesweeperMachine,
} from '../../machines/index.ts';
import { minesLeft } from '../../machines/games/minesweeper/board.ts';
import { deriveCellTable } from '../../machines/games/minesweeper/cell-chart.ts';
import { layoutProblem } from '../../machines/games/minesweeper/layout.ts';
import { open } from '../../machines/games/minesweeper/moves.ts';
import { elapsedMs } from '../../machines/stopwatch.ts';
import { playMinesweeper, settled } from '../support/players.ts';
import { readFixture } from '../support/traces.ts';

const LAYOUT = ['*..*.', '.....', '.....'];
const fixed = () => playMinesweeper({ layout: LAYOUT });

async function dealt(input = {}, size = PRESETS.beginner) {
  const game = playMinesweeper({ size }, { seed: 7, ...input });
  game.open(40);
  await settled();
  return game;
}

test('the presets', () => {
  expect(PRESETS).toEqual({
    first: { width: 6, height: 6, mines: 4 },
    beginner: { width: 9, height: 9, mines: 10 },
    intermediate: { width: 16, height: 16, mines: 40 },
    expert: { width: 30, height: 16, mines: 99 },
    wide: { width: 30, height: 30, mines: 80 },
  });
});

test('the cell chart drives the board: change the chart, and the flood changes', () => {
  const { board } = fixed().context();
  const everythingExplodes = deriveCellTable(
    cellMachine.provide({ guards: { isMine: () => true } }),
  );
  expect(open(deriveCellTable(cellMachine), board, [1]).cells[1]).toBe('blank');
  expect(open(everythingExplodes, board, [1]).cells[1]).toBe('boom');
});

describe('moves', () => {
  test('a flag stops the flood, and removing it does not resume it', () => {
    const game = fixed();
    game.flag(12);
    game.open(10);
    game.flag(12);
    expect(game.rows()).toEqual(['#####', '111##', '00###']);
  });

  test('nothing comes of opening a flag, flagging a blank or a move off the board', () => {
    const game = fixed();
    game.open(1);
    game.flag(0);
    const before = game.context();
    game.open(0, 1, -1, 15, 0.5);
    game.flag(1, -1, 15);
    game.chord(2, -1, 15);
    expect(game.context()).toBe(before);
  });

  test('a chord needs exactly as many flags as its number', () => {
    const game = fixed();
    game.open(1);
    game.chord(1);
    game.flag(0, 2);
    game.chord(1);
    expect(game.rows()).toEqual(['F1F##', '#####', '#####']);
    game.flag(2);
    game.chord(1);
    expect(game.rows()).toEqual(['F11##', '111##', '#####']);
  });

  test('a chord around a wrong flag sets the mine off', () => {
    const game = fixed();
    game.open(1);
    game.flag(2);
    game.chord(1);
    expect([game.phase(), game.rows()[0]]).toEqual(['exploding', 'X1F##']);
  });

  test('the counter goes below zero', () => {
    const game = fixed();
    game.flag(1, 2, 5, 6);
    expect(minesLeft(game.context().board)).toBe(-2);
  });

  test('moves make their cues', () => {
    const game = fixed();
    game.open(1, 10);
    game.flag(2, 2);
    game.open(0);
    expect(game.reported('cue')).toEqual(['hit', 'sweep', 'mark', 'unmark', 'boom']);
  });
});

describe('winning', () => {
  test('opening every safe cell flags the mines', () => {
    const game = fixed();
    game.flag(0);
    game.open(10, 1, 2, 4);
    expect([game.phase(), game.rows()]).toEqual(['won', ['F11F1', '11111', '00000']]);
  });

  test('flagging every cell is no win, and removing the last wrong flag is', () => {
    const game = playMinesweeper({ layout: ['.*.', '...'] });
    game.open(0);
    game.flag(2, 3, 4, 5, 1);
    game.flag(2, 3, 4);
    expect(game.phase()).toBe('playing');
    game.flag(5);
    expect([game.phase(), game.rows()]).toEqual(['won', ['1F#', '###']]);
  });

  test('a dealt win is ranked by its time, and only a faster one is a new best', async () => {
    const bestsAfter = async (standing) => {
      const game = await dealt({ bests: { 'no-guess/beginner': standing } });
      game.wait(1500);
      game.open(...game.safeCells());
      expect(game.reported('result')).toEqual([
        { category: 'no-guess/beginner', score: 1500, outcome: 'won', ranked: true },
      ]);
      return [game.context().isNewBest, game.context().bests, game.reported('best')];
    };
    const best = { category: 'no-guess/beginner', score: 1500, better: 'lower' };
    expect(await bestsAfter(1501)).toEqual([true, { 'no-guess/beginner': 1500 }, [best]]);
    expect(await bestsAfter(1500)).toEqual([false, { 'no-guess/beginner': 1500 }, []]);
  });

  test('a fixed layout, or the host’s word, makes a win unranked', async () => {
    for (const game of [fixed(), await dealt({ ranked: false })]) {
      game.open(...game.safeCells());
      expect(game.reported('result')).toMatchObject([{ outcome: 'won', ranked: false }]);
      expect(game.reported('best')).toEqual([]);
    }
  });

  test('a custom size has a category of its own', async () => {
    const game = await dealt({}, { width: 9, height: 10, mines: 10 });
    game.open(...game.safeCells());
    expect(game.reported('result')).toMatchObject([{ category: 'no-guess/9x10-10' }]);
  });
});

describe('losing', () => {
  test('opening the last safe cell during the explosion is still a loss', () => {
    const game = fixed();
    game.open(10, 1, 2, 0, 4);
    game.wait(1200);
    expect([game.phase(), game.rows()[0]]).toEqual(['lost', 'X11##']);
  });

  test('Keep playing counts the boom as a flag, and only opening finishes it', () => {
    const game = fixed();
    game.open(1, 0);
    game.wait(1200);
    game.send('keepPlaying');
    expect(minesLeft(game.context().board)).toBe(1);
    game.chord(1);
    game.flag(3);
    expect([game.phase(), game.rows()]).toEqual(['playing', ['X11F#', '111##', '#####']]);
    game.open(10, 4);
    expect([game.phase(), game.rows()[0]]).toEqual(['won', 'X11F1']);
    expect(game.reported('result')).toMatchObject([{ outcome: 'lost', ranked: false }]);
  });

  test('a second mine loses again', () => {
    const game = fixed();
    game.open(0);
    game.wait(1200);
    game.send('keepPlaying');
    game.open(3);
    expect(game.phase()).toBe('exploding');
  });

  test('the next game is ranked again, on another board', async () => {
    const game = await dealt();
    const firstMines = game.mines();
    game.open(firstMines[0]);
    game.wait(1200);
    game.send('keepPlaying');
    game.send('pause');
    game.send('restart');
    game.open(40);
    await settled();
    expect(game.mines()).not.toEqual(firstMines);
    game.open(...game.safeCells());
    expect(game.reported('result')).toMatchObject([{ ranked: false }, { ranked: true }]);
  });
});

test('the timer runs from the first opening, and only in playing', () => {
  const game = fixed();
  const after = (ms) => (game.wait(ms), elapsedMs(game.context().stopwatch, game.context().now()));
  game.flag(3);
  expect(after(500)).toBe(0);
  game.open(1);
  expect(after(300)).toBe(300);
  game.send('pause');
  expect(after(900)).toBe(300);
  game.send('resume');
  expect(after(50)).toBe(350);
  game.open(0);
  expect(after(2000)).toBe(350);
  game.send('keepPlaying');
  expect(after(7)).toBe(357);
});

describe('dealing', () => {
  test('flags placed in ready survive the deal', async () => {
    const game = playMinesweeper({ size: PRESETS.beginner });
    game.flag(41);
    game.open(40);
    await settled();
    expect(game.rows()[4].slice(4, 6)).toBe('0F');
  });

  test('a failed deal returns to ready, says so, and can be tried again', async () => {
    const dealer = fromPromise(() => Promise.reject(new Error('no board')));
    const failing = minesweeperMachine.provide({ actors: { dealer } });
    const game = playMinesweeper({ size: PRESETS.beginner }, {}, failing);
    game.open(40);
    await settled();
    expect(game.actor.getSnapshot().value).toEqual({ ready: 'dealFailed' });
    game.open(40);
    expect(game.phase()).toBe('dealing');
  });

  test.for([
    [{ width: 4, height: 9, mines: 1 }, 'width must be a whole number from 5 to 50, not 4'],
    [{ width: 9, height: 51, mines: 1 }, 'height must be a whole number from 5 to 50, not 51'],
    [{ width: 9.5, height: 9, mines: 1 }, 'width must be a whole number from 5 to 50, not 9.5'],
    [{ width: 5, height: 5, mines: 10 }, 'mines must be a whole number from 1 to 9, not 10'],
    [{ width: 5, height: 5, mines: 0 }, 'mines must be a whole number from 1 to 9, not 0'],
  ])('%j is refused', ([size, message]) => {
    const { error } = createActor(minesweeperMachine, {
      input: { options: { size } },
    }).getSnapshot();
    expect(error).toBeInstanceOf(ImpossibleBoardError);
    expect(error).toMatchObject({ name: 'ImpossibleBoardError', message });

    const game = fixed();
    game.send('size.browse');
    game.send('size.choose', { size });
    expect(game.actor.getSnapshot().value).toEqual({ choosing: 'preset' });
  });

  test.for([
    [['.x'], { kind: 'character', character: 'x' }],
    [['..', '..', '.'], { kind: 'unevenRow', row: 3, length: 1, expected: 2 }],
    [['.'.repeat(51)], { kind: 'tooLarge', width: 51, height: 1, max: 50 }],
    [['.'.repeat(50)], undefined],
    [['**', '**'], { kind: 'noSafeCell' }],
    [[], { kind: 'noSafeCell' }],
  ])('the problem with the layout %j', ([layout, problem]) => {
    expect(layoutProblem(layout)).toEqual(problem);
  });

  test('an impossible layout is refused', () => {
    const input = { options: { layout: ['..', '.'] } };
    expect(createActor(minesweeperMachine, { input }).getSnapshot().error.message).toMatch(
      /unevenRow/,
    );
  });
});

describe('saves', () => {
  const { minesweeper: save } = readFixture('saves-v1');

  test('version 1 comes back paused, with its board, time and forgiven mine', () => {
    const game = playMinesweeper(undefined, { save });
    expect([game.phase(), game.context().stopwatch.bankedMs]).toEqual(['paused', 41_200]);
    game.send('resume');
    expect([game.phase(), game.rows()]).toEqual(['playing', ['F11X#', '111##', '#####']]);
    expect(game.reported('save')).toEqual([
      { ...save, version: 2, mode: 'classic', isAided: false },
    ]);
  });

  test('a dealt game comes back ranked, and its next game is dealt afresh', async () => {
    const first = await dealt();
    first.wait(5000);
    first.send('pause');
    const game = playMinesweeper(undefined, { save: first.reported('save').at(-1) });
    game.send('resume');
    game.open(...game.safeCells());
    expect(game.reported('result')).toEqual([
      { category: 'no-guess/beginner', score: 5000, outcome: 'won', ranked: true },
    ]);
    game.send('restart');
    expect(game.mines()).toEqual([]);
  });

  test.for([
    { version: 3 },
    { layout: ['*.', '.'] },
    { moves: [] },
    { moves: [['open', 15, 0]] },
    { moves: [['dig', 1, 0]] },
    { elapsedMs: -1 },
  ])('one with %j is refused', (change) => {
    const input = { save: { ...save, ...change } };
    expect(createActor(minesweeperMachine, { input }).getSnapshot().status).toBe('error');
  });
});

import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  PRESETS,
  SearchBudgetError,
  assembleMinesweeper,
  dealBoard,
  minesweeperMachine,
  solveHere,
} from '../../machines/index.ts';
import { cellTable } from '../../machines/games/minesweeper/cell-chart.ts';
import { gradeBoard } from '../../machines/games/minesweeper/grade.ts';
import { LESSON_BOARD, LESSON_STEPS } from '../../machines/games/minesweeper/lesson/script.ts';
import { open, toggleFlags } from '../../machines/games/minesweeper/moves.ts';
import { clearedThreeBV } from '../../machines/games/minesweeper/solver/three-bv.ts';
import { around } from '../support/minesweeper.ts';
import { playMinesweeper, settled } from '../support/players.ts';
import { readFixture } from '../support/traces.ts';

const LAYOUT = ['*....', '*..**', '.....', '.....', '.....'];

async function dealt(options = {}, machine = undefined) {
  const game = playMinesweeper({ size: PRESETS.beginner, ...options }, { seed: 7 }, machine);
  game.open(40);
  await settled();
  return game;
}

const child = (game, id) => game.actor.getSnapshot().children[id];

async function verdictOn(layout, play) {
  const game = playMinesweeper({ layout });
  play(game);
  game.wait(1200);
  await settled();
  return game.context().verdict;
}

describe('modes', () => {
  test('no-guess is the default, and classic is ranked apart', async () => {
    const categories = [];
    for (const mode of [undefined, 'no-guess', 'classic']) {
      const game = await dealt({ mode });
      game.open(...game.safeCells());
      categories.push(game.reported('result')[0].category);
    }
    expect(categories).toEqual(['no-guess/beginner', 'no-guess/beginner', 'classic/beginner']);
  });

  test('a seed still deals the classic board that it always has', async () => {
    expect((await dealt({ mode: 'classic' })).mines()).toEqual([
      10, 15, 20, 28, 46, 52, 53, 60, 75, 78,
    ]);
  });

  test('an unknown mode is refused by name', () => {
    const actor = createActor(minesweeperMachine, {
      input: { options: { size: PRESETS.beginner, mode: 'easy' } },
    });
    expect(actor.getSnapshot().error.message).toBe('mode must be no-guess or classic, not easy');
  });

  test('when no fair board is found, a classic one is dealt at the same cell', async () => {
    const fussy = assembleMinesweeper((task, question, signal) =>
      question.noGuess
        ? Promise.reject(new SearchBudgetError())
        : solveHere(task, question, signal),
    );
    const game = await dealt({}, fussy);
    expect(game.actor.getSnapshot().value).toEqual({ ready: 'dealFailed' });
    game.send('deal.classic');
    await settled();
    expect(game.rows()[4][4]).toBe('0');
    game.open(...game.safeCells());
    expect(game.reported('result')).toMatchObject([{ category: 'classic/beginner', ranked: true }]);
  });

  test.for(['pause', 'quit'])('%s cancels the search for a board', async (command) => {
    let signal;
    const endless = assembleMinesweeper((_, __, given) => new Promise(() => (signal = given)));
    const game = await dealt({}, endless);
    expect(signal.aborted).toBe(false);
    game.send(command);
    expect(signal.aborted).toBe(true);
  });
});

describe('hints', () => {
  test('the solver is told only what the player sees', () => {
    const asked = [];
    const spy = assembleMinesweeper(
      (...[task, question]) => new Promise(() => asked.push([task, question])),
    );
    const game = playMinesweeper({ layout: LAYOUT }, {}, spy);
    game.open(20);
    game.flag(1);
    game.send('hint');
    const view = ['#####', '#####', '11122', '00000', '00000'];
    expect(asked).toEqual([['advise', { view, mineCount: 4, flags: [1], near: 1 }]]);
  });

  test('a wrong flag is pointed out', async () => {
    const game = playMinesweeper({ layout: LAYOUT });
    game.open(20);
    game.flag(7);
    game.send('hint');
    await settled();
    const { correctsFlag, steps } = child(game, 'hint').getSnapshot().context;
    expect([correctsFlag, steps.at(-1).finds]).toEqual([true, 'safe']);
    expect(steps.at(-1).cells).toContain(7);
  });

  test('a long proof shows all the mines of single clues in one step', async () => {
    const game = playMinesweeper({ layout: ['.*..*..*..*..*..*...'] });
    game.open(0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15);
    game.send('hint');
    await settled();
    expect(child(game, 'hint').getSnapshot().context.steps).toMatchObject([
      { reasoning: 'single', finds: 'mines', cells: [1, 4, 7, 10, 13, 16] },
      { reasoning: 'count', finds: 'safe', cells: [17, 18, 19] },
    ]);
  });

  test('a hint unranks that game, even across a restart, and not the next', async () => {
    const hinted = await dealt();
    hinted.send('hint');
    const game = playMinesweeper(undefined, { save: hinted.reported('save').at(-1) });
    game.send('resume');
    game.open(...game.safeCells());
    game.send('restart');
    game.open(40);
    await settled();
    game.open(...game.safeCells());
    expect(game.reported('result').map(({ ranked }) => ranked)).toEqual([false, true]);
  });
});

describe('the verdict on a loss', () => {
  test('a provable mine, with its proof', async () => {
    const { kind, proof } = await verdictOn(LAYOUT, (game) => game.open(20, 9));
    expect([kind, proof.cell, proof.steps.at(-1).clues]).toEqual(['provable', 9, [14]]);
  });

  test('a chord on a wrong flag is judged by the mine that it set off', async () => {
    const verdict = await verdictOn(LAYOUT, (game) => {
      game.open(20);
      game.flag(7);
      game.chord(12);
    });
    expect(verdict).toMatchObject({ kind: 'provable', proof: { cell: 8 } });
  });

  test('of two mines that a chord set off, the provable one is judged', async () => {
    const verdict = await verdictOn(['*..', '..*', '...', '...'], (game) => {
      game.open(9, 4);
      game.flag(1, 2);
      game.chord(4);
    });
    expect(verdict).toMatchObject({ kind: 'provable', proof: { cell: 5 } });
  });

  test('a needless guess, with a cell that was safe', async () => {
    const { kind, chance, proof } = await verdictOn(LAYOUT, (game) => game.open(20, 0));
    expect([kind, [6, 7].includes(proof.cell)]).toEqual(['avoidable', true]);
    expect(chance).toBeCloseTo(1 / 5);
  });

  test('a forced guess, with its odds', async () => {
    expect(await verdictOn(['*.', '..', '..'], (game) => game.open(4, 0))).toEqual({
      kind: 'forced',
      cell: 0,
      chance: 0.5,
      best: { cells: [0, 1], chance: 0.5 },
    });
  });

  test('after Keep playing, the second mine is the one judged', async () => {
    const verdict = await verdictOn(LAYOUT, (game) => {
      game.open(20, 0);
      game.wait(1200);
      game.send('keepPlaying');
      game.open(9);
    });
    expect(verdict).toMatchObject({ kind: 'provable', proof: { cell: 9 } });
  });
});

describe('after a game', () => {
  test('the same board opens at the same cell, unranked, and the next is fresh', async () => {
    const game = await dealt();
    const [mines, opening] = [game.mines(), game.rows()];
    game.open(mines[0]);
    game.wait(1200);
    game.send('retry');
    expect([game.phase(), game.mines(), game.rows()]).toEqual(['playing', mines, opening]);
    game.open(...game.safeCells());
    expect(game.reported('result').at(-1)).toMatchObject({ outcome: 'won', ranked: false });
    game.send('restart');
    expect(game.mines()).toEqual([]);
  });

  test('a win is graded from the cell that was first opened', async () => {
    const game = playMinesweeper({ layout: ['*.', '..', '..'] });
    game.flag(1, 1);
    game.open(4, 1);
    await settled();
    expect([game.phase(), game.context().grade]).toEqual(['won', 'guess']);
  });

  test('grades agree with the reasoning that each reference board needs', () => {
    const names = {
      single: 'one clue',
      pair: 'two clues',
      group: 'several clues',
      count: 'mine count',
    };
    const boards = readFixture('no-guess-boards').filter(({ rows }) => rows[0].length < 30);
    const grade = ({ rows, start }) =>
      names[gradeBoard(rows, start[0] * rows[0].length + start[1])];
    expect(boards.map(grade)).toEqual(boards.map(({ needs }) => needs));
  });

  test('no beginner board is graded above two clues', () => {
    const grades = Array.from({ length: 50 }, (_, seed) =>
      gradeBoard(dealBoard({ ...PRESETS.beginner, start: [0, 0], seed, noGuess: true }), 0),
    );
    expect(new Set(grades)).toEqual(new Set(['single', 'pair']));
  });
});

test('a version 2 save keeps its mode and its hint', () => {
  const { minesweeper: save } = readFixture('saves-v2');
  const game = playMinesweeper(undefined, { save });
  game.send('resume');
  expect(game.reported('save')).toEqual([save]);
  game.open(...game.safeCells());
  expect(game.reported('result')).toMatchObject([{ category: 'no-guess/5x5-4', ranked: false }]);
});

describe('the lesson', () => {
  function learning(machine = undefined) {
    const game = playMinesweeper({ layout: LAYOUT }, {}, machine);
    game.send('lesson.open');
    const lesson = child(game, 'lesson');
    lesson.send({ type: 'cell.open', cell: 10 });
    lesson.send({ type: 'next' });
    return (kind, cell) => {
      lesson.send({ type: `cell.${kind}`, cell });
      const { value } = lesson.getSnapshot();
      return value.practising ?? value;
    };
  }

  test('each step follows from its clue, given the steps before it', () => {
    let board = open(cellTable, LESSON_BOARD, [10]);
    for (const { clues, knownMines, finds, cells } of LESSON_STEPS) {
      const near = (state) => around(5, 5, clues[0]).filter((at) => board.cells[at] === state);
      expect([board.cells[clues[0]], near('flag'), near('new')]).toEqual([
        'blank',
        knownMines,
        cells,
      ]);
      const mines = knownMines.length + (finds === 'mines' ? cells.length : 0);
      expect(board.contents[clues[0]]).toBe(mines);
      board = (finds === 'safe' ? open : toggleFlags)(cellTable, board, cells);
    }
    expect(board.cells).not.toContain('new');
  });

  test('runs to its end with no solver', () => {
    const play = learning(assembleMinesweeper(() => Promise.reject(new SearchBudgetError())));
    const moves = ['flag 12', 'open 13', 'flag 4', 'flag 9', 'chord 8', 'flag 19', 'open 24'];
    expect(moves.map((move) => play(move.split(' ')[0], Number(move.split(' ')[1])))).toEqual([
      ...Array(4).fill('showing'),
      'asking',
      'asking',
      'finished',
    ]);
  });

  test('never corrects a right move, even one that it did not ask for', () => {
    const play = learning();
    expect([play('open', 4), play('flag', 4)]).toEqual(['correcting', 'showing']);
    expect([play('open', 12), play('flag', 12)]).toEqual(['reminding', 'showing']);
    // A flag can come off again, as when a hold turns into a drag.
    expect([play('flag', 12), play('open', 12)]).toEqual(['showing', 'reminding']);
  });

  test.for([
    [4, 'learning'],
    [5, 'lost'],
  ])('after %i good digs and a mine, asking for it leads to %s', ([digs, phase]) => {
    const game = playMinesweeper({ layout: ['*.*.*.*.*.*.'] });
    game.open(...game.safeCells().slice(0, digs), 0);
    game.wait(1200);
    game.send('lesson.open');
    expect(game.phase()).toBe(phase);
  });
});

test('a win by flags counts only the 3BV that was dug', () => {
  const layout = ['...*.*...'];
  const cleared = (...opened) => clearedThreeBV(layout, (cell) => opened.includes(cell));
  expect([cleared(2), cleared(0, 1, 2), cleared(0, 1, 2, 4), cleared(0, 4, 8)]).toEqual([
    0, 1, 2, 3,
  ]);
});

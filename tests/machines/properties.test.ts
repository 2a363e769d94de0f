import fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, cellsMarked, layoutWith } from '../support/minesweeper.ts';
import { playMemoryGrid, playMinesweeper, settled } from '../support/players.ts';

fc.configureGlobal({ seed: 2026, numRuns: 150 });

const seeds = fc.nat({ max: 0xffff_ffff });

function sizesUpTo(side) {
  const sides = fc.integer({ min: 5, max: side });
  return fc.tuple(sides, sides).chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      mines: fc.integer({ min: 1, max: Math.floor((width * height * 36) / 100) }),
    }),
  );
}

test('a deal lays exactly its mines, none by the first cell, and a seed repeats it', async () => {
  await fc.assert(
    fc.asyncProperty(sizesUpTo(50), seeds, fc.nat(), async (size, seed, pick) => {
      const start = pick % (size.width * size.height);
      const games = [playMinesweeper({ size }, { seed }), playMinesweeper({ size }, { seed })];
      for (const game of games) game.open(start);
      await settled();

      const mines = games[0].mines();
      const spared = [start, ...around(size.width, size.height, start)];
      expect(mines).toHaveLength(size.mines);
      expect(mines.filter((mine) => spared.includes(mine))).toEqual([]);
      expect(games[1].mines()).toEqual(mines);
    }),
  );
});

test('a flood opens just the cells joined to it through unflagged zeros, with true counts', () => {
  const [width, height] = [9, 7];
  const cell = fc.nat({ max: width * height - 1 });
  const someCells = fc.uniqueArray(cell, { maxLength: 9 });
  fc.assert(
    fc.property(someCells, someCells, cell, (mines, flags, start) => {
      fc.pre(!mines.includes(start) && !flags.includes(start));
      const count = (at) => around(width, height, at).filter((near) => mines.includes(near)).length;
      const expected = new Map();
      const visit = (at) => {
        if (expected.has(at) || flags.includes(at)) return;
        expected.set(at, String(count(at)));
        if (count(at) === 0) around(width, height, at).forEach(visit);
      };
      visit(start);

      const game = playMinesweeper({ layout: layoutWith(width, height, mines) });
      game.flag(...flags);
      game.open(start);
      const marks = [...game.rows().join('')];
      expect(new Map([...marks.entries()].filter(([, mark]) => /\d/.test(mark)))).toEqual(expected);
      expect(cellsMarked(game.rows(), 'F')).toEqual(expect.arrayContaining(flags));
    }),
  );
});

test('a win is ranked unless a mine went off, or the first dig won', async () => {
  const move = fc.tuple(fc.constantFrom('open', 'flag', 'chord', 'pause', 'wait'), fc.nat());
  const endings = new Set();
  await fc.assert(
    fc.asyncProperty(
      sizesUpTo(7),
      seeds,
      fc.array(move, { maxLength: 25 }),
      async (size, seed, moves) => {
        const game = playMinesweeper({ size }, { seed });
        const carryOn = () => {
          if (game.phase() === 'exploding') game.wait(1200);
          game.send('keepPlaying');
          game.send('resume');
        };
        game.open(0);
        await settled();
        const wasLuck = game.phase() === 'won';
        for (const [kind, pick] of moves) {
          if (kind === 'wait') carryOn();
          else if (kind === 'pause') game.send('pause');
          else game[kind](pick % (size.width * size.height));
        }
        carryOn();
        game.flag(...cellsMarked(game.rows(), 'F').filter((cell) => !game.mines().includes(cell)));
        game.open(...game.safeCells());

        const boomed = game.rows().join('').includes('X');
        endings.add(boomed);
        expect(game.phase()).toBe('won');
        expect(game.reported('result').map(({ ranked }) => ranked)).toEqual([!boomed && !wasLuck]);
        expect(game.reported('best')).toHaveLength(boomed || wasLuck ? 0 : 1);
      },
    ),
  );
  expect(endings.size).toBe(2);
});

test('Memory Grid scores ten a tile for finished rounds, and ranks each run at its first miss', () => {
  const LIT = [2, 3, 4, 3, 4, 5, 6, 4, 5, 6, 7, 5, 6, 7, 8, 9];
  const turn = fc.constantFrom('win', 'win', 'win', 'win', 'win', 'miss', 'restart');
  fc.assert(
    fc.property(seeds, fc.array(turn, { maxLength: 30, size: 'max' }), (seed, turns) => {
      const game = playMemoryGrid({ seed });
      let [level, score, best, missed] = [1, 0, 0, false];
      const rankedScores = [];
      for (const next of turns) {
        expect(new Set(game.context().round.pattern).size).toBe(LIT[level - 1]);
        if (next === 'win') {
          game.winRound();
          score += LIT[level - 1] * 10;
          best = Math.max(best, score);
          level = Math.min(level + 1, 16);
        } else if (next === 'miss') {
          game.loseRound();
          game.send('retry');
          if (!missed) rankedScores.push(score);
          // A retry at 0 points starts a new run.
          missed = score > 0;
        } else {
          game.send('restart');
          if (!missed && score > 0) rankedScores.push(score);
          [level, score, missed] = [1, 0, false];
        }
        expect(game.context()).toMatchObject({ run: { level, score }, best });
      }
      expect(game.reported('result').map((result) => result.score)).toEqual(rankedScores);
    }),
    { numRuns: 50 },
  );
});

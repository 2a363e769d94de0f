/** What a player must not lose, or gain, by a reload or a slip. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRESETS, dealBoard, scoring } from '../../machines/index.ts';
import { minesweeper } from '../../machines/games/minesweeper/index.ts';
import { elapsedMs } from '../../machines/stopwatch.ts';
import { playMinesweeper, settled } from '../support/players.ts';

const unstarted = (input = {}) =>
  playMinesweeper({ size: PRESETS.beginner }, { seed: 7, ...input });

async function dealt(game = unstarted(), cell = 40) {
  game.open(cell);
  await settled();
  return game;
}

const lastSave = (game) => JSON.parse(JSON.stringify(game.reported('save').at(-1)));
const reloaded = (game) => playMinesweeper(undefined, { save: lastSave(game) });
const timeOf = (game) => elapsedMs(game.context().stopwatch, game.context().now());

function choose(game, mode, size = undefined) {
  game.send('size.browse');
  game.send('mode.select', { mode });
  game.send(size ? 'size.choose' : 'size.cancel', { size });
}

function lose(game) {
  game.open(game.mines()[0]);
  game.wait(1200);
}

test('there is progress from the first dig to the end of the game, paused or not', async () => {
  const game = unstarted();
  const hasProgress = () => minesweeper.hasProgress(game.actor.getSnapshot());
  expect(hasProgress()).toBe(false);
  await dealt(game);
  for (const type of ['pause', 'restart.ask', 'pause', 'resume']) {
    game.send(type);
    expect(hasProgress(), type).toBe(true);
  }
  lose(game);
  expect(hasProgress()).toBe(false);
  game.send('keepPlaying');
  expect(hasProgress()).toBe(true);
});

describe('a reload', () => {
  test('keeps early flags, the tool, the size and the mode, and comes back ready', async () => {
    const before = unstarted();
    choose(before, 'classic', PRESETS.expert);
    before.flag(3, 4, 5, 4);
    before.send('tool.select', { tool: 'flag' });
    const game = reloaded(before);
    expect([game.phase(), game.rows()[0].slice(0, 7)]).toEqual(['ready', '###F#F#']);
    expect(game.context()).toMatchObject({
      tool: 'flag',
      options: { size: PRESETS.expert, mode: 'classic' },
    });
    await dealt(game, 255);
    expect([game.phase(), game.rows()[0][3]]).toEqual(['playing', 'F']);
  });

  test('keeps the tool of a game in play, and early flags on a fixed layout', async () => {
    const playing = await dealt();
    playing.send('tool.select', { tool: 'flag' });
    expect(reloaded(playing).context().tool).toBe('flag');

    const fixed = playMinesweeper({ layout: ['*.*', '...'] });
    fixed.flag(0);
    const game = reloaded(fixed);
    game.open(1);
    expect(game.rows()).toEqual(['F2#', '###']);
  });

  test('keeps the chosen board after a game has ended, through any number of reloads', async () => {
    const first = unstarted();
    choose(first, 'classic', PRESETS.intermediate);
    const second = reloaded(await dealt(first));
    second.send('resume');
    lose(second);
    const game = reloaded(second);
    expect([game.phase(), game.context().options]).toEqual([
      'ready',
      { size: PRESETS.intermediate, mode: 'classic' },
    ]);
  });

  test('has nothing to keep of a board that is as it began', () => {
    const game = unstarted();
    expect(game.reported('save')).toEqual([]);
    game.flag(3, 3);
    expect(lastSave(game)).toBeNull();
  });

  test('does not make an unranked board ranked', () => {
    const game = unstarted({ ranked: false });
    game.flag(3);
    expect(reloaded(game).context().rankable).toBe(false);
  });

  test('after a pause is exact, and after a crash costs the time until the next save', async () => {
    const game = await dealt();
    game.wait(6200);
    game.flag(game.mines()[0]);
    expect(timeOf(reloaded(game))).toBe(10_000);
    game.send('pause');
    expect(timeOf(reloaded(game))).toBe(6200);
  });

  test('never gains time, whatever is done between reloads', async () => {
    const steps = fc.oneof(fc.nat(6000), fc.constantFrom('pause', 'resume', 'flag', 'reload'));
    await fc.assert(
      fc.asyncProperty(fc.array(steps, { maxLength: 16, size: 'max' }), async (all) => {
        let game = await dealt();
        let save = lastSave(game);
        for (const step of all) {
          if (typeof step === 'number') game.wait(step);
          else if (step === 'flag') game.flag(game.mines()[0]);
          else if (step !== 'reload') game.send(step);
          else {
            const before = timeOf(game);
            save = game.reported('save').at(-1) ?? save;
            game = playMinesweeper(undefined, { save });
            expect(timeOf(game)).toBeGreaterThanOrEqual(before);
            expect(timeOf(game)).toBeLessThanOrEqual(before + 5000);
          }
        }
      }),
      { seed: 13, numRuns: 40 },
    );
  });

  test('followed at once by quit reports nothing', async () => {
    const early = unstarted();
    early.flag(3);
    for (const game of [reloaded(early), reloaded(await dealt())]) {
      game.send('quit');
      expect([game.actor.getSnapshot().status, game.emitted]).toEqual(['done', []]);
    }
  });

  test.for([
    { flags: [81] },
    { options: { size: { width: 5, height: 5, mines: 25 }, mode: 'classic' } },
    { options: { layout: ['*.', '.'] } },
    { tool: 'spade' },
  ])('refuses an unstarted save with %j', (change) => {
    const game = unstarted();
    game.flag(3);
    expect(minesweeper.isSave(lastSave(game))).toBe(true);
    expect(minesweeper.isSave({ ...lastSave(game), ...change })).toBe(false);
  });
});

describe('a mode applies when it is selected', () => {
  test('to an unstarted board, which keeps its flags', async () => {
    const game = unstarted();
    game.flag(0);
    choose(game, 'classic');
    expect(game.rows()[0][0]).toBe('F');
    lose(await dealt(game));
    expect(game.reported('result')).toMatchObject([{ category: 'classic/beginner' }]);
  });

  test('to the game after a finished one, and not to that board played again', async () => {
    const game = await dealt();
    lose(game);
    choose(game, 'classic');
    game.send('retry');
    lose(game);
    game.send('restart');
    lose(await dealt(game));
    expect(game.reported('result').map(({ category }) => category)).toEqual([
      'no-guess/beginner',
      'no-guess/beginner',
      'classic/beginner',
    ]);
  });
});

test('a win in one dig is unranked, and sets no best', async () => {
  const game = playMinesweeper({ size: { width: 10, height: 10, mines: 1 } }, { seed: 7 });
  game.flag(0, 0);
  await dealt(game, 55);
  expect(game.reported('result')).toMatchObject([{ outcome: 'won', ranked: false }]);
  expect([game.reported('best'), game.context().bests]).toEqual([[], {}]);
});

describe('the first preset', () => {
  test('has top scores, under the category of a custom board of its size', async () => {
    const game = await dealt(playMinesweeper({ size: PRESETS.first }, { seed: 7 }), 14);
    game.open(...game.safeCells());
    const [result] = game.reported('result');
    const { boards, objection } = scoring.get('minesweeper');
    expect(result).toMatchObject({ category: 'no-guess/6x6-4', ranked: true });
    expect(objection(result)).toBeUndefined();
    expect([boards[0], boards.includes(result.category)]).toEqual(['no-guess/beginner', true]);
  });

  test('has the boards that its seeds have always given', () => {
    const deal = (seed) => dealBoard({ ...PRESETS.first, start: [2, 2], seed, noGuess: true });
    expect([1, 2, 7].map((seed) => deal(seed).join('-'))).toEqual([
      '.....*-......-....*.-......-......-..*..*',
      '*.....-......-*.....-......-..*.*.-......',
      '...*..-......-*....*-......-......-.*....',
    ]);
  });
});

/** A program written against the released `gridlight/machines`. */
import * as gridlight from 'gridlight/machines';
import { describe, expect, test } from 'vitest';
import { SimulatedClock, createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { expectKept, fixture } from './support.ts';
import { declaredNames, describeMachine, kindOf } from './surface.ts';

const { PRESETS, dealBoard, kioskMachine, memoryGridMachine, memoryGridPhase } = gridlight;
const { minesweeperMachine, minesweeperPhase } = gridlight;

const released = JSON.parse(fixture('machines-v1.json'));

describe('names', () => {
  test('every export is there, and of the same kind', () => {
    const kinds = Object.entries(gridlight).map(([name, value]) => [name, kindOf(value)]);
    expect(Object.fromEntries(kinds)).toMatchObject(released.exports);
  });

  test('every type is declared', () => {
    expectKept([...released.types, ...Object.keys(released.exports)], declaredNames(), 'types');
  });

  test.each(Object.keys(released.machines))('%s keeps its names', (name) => {
    const present = describeMachine(gridlight[name]);
    for (const [part, names] of Object.entries<string[]>(released.machines[name])) {
      expectKept(names, present[part], part);
    }
  });
});

describe('a seed', () => {
  test.each([
    ['classic', ['0 6', '6 1 4', '0 4 1 3']],
    ['adaptive', ['0 6 2', '10 5 3 9 14', '13 3 14 10 20 24 17']],
  ])('gives the same %s patterns, from a game that starts at once', (mode, patterns) => {
    const clock = new SimulatedClock();
    const input = { seed: 7, options: { mode } };
    const game = createActor(memoryGridMachine, { input, clock }).start();
    const phase = () => memoryGridPhase(game.getSnapshot());

    for (const expected of patterns) {
      expect(phase()).toBe('reveal');
      const { pattern } = game.getSnapshot().context.round;
      expect(pattern.join(' ')).toBe(expected);
      clock.increment(10_000);
      expect(phase()).toBe('input');
      for (const tile of pattern) game.send({ type: 'tile.tap', tile });
      expect(phase()).toBe('correct');
      clock.increment(700);
    }
  });

  test.each([
    [
      true,
      '...*....*-....*...*-.........-.........-*........-.........-*.*.*..*.-.........-....*....',
    ],
    [
      false,
      '.........-*........-......*..-.........-......**.-........*-*........-.....***.-....*....',
    ],
  ])('gives the dealer the same board, with noGuess %s', (noGuess, board) => {
    const request = { width: 9, height: 9, mines: 10, start: [4, 4], seed: 7, noGuess };
    expect(dealBoard(request).join('-')).toBe(board);
  });

  test.each([
    [
      'no-guess',
      '4 14 16 20 24 26 29 30 35 38 52 53 55 58 74 75 76 82 90 102 103 105 106 108 111 114 119 121 132 147 150 152 166 169 172 174 176 183 184 202 203 208 211 216 217 219 233 234 236 245 246 249 250 252 257 265 268 272 277 280 286 291 292 294 307 312 317 330 332 333 341 350 351 362 364 366 372 375 378 387 388 394 402 403 410 412 413 415 420 424 428 436 443 448 450 469 471 477 478',
    ],
    [
      'classic',
      '3 22 23 24 28 47 50 59 61 72 74 81 83 85 89 92 96 100 105 114 117 118 120 123 124 128 136 138 143 147 148 149 152 161 162 164 166 169 175 176 184 185 187 195 222 223 233 236 239 250 259 271 273 278 279 285 287 288 292 300 301 308 312 315 330 339 344 348 353 355 373 374 386 387 392 404 406 407 410 412 413 414 419 422 427 429 438 441 445 447 453 460 461 469 470 471 472 475 478',
    ],
  ])('gives the same %s expert board, from a game that starts at once', async (mode, mines) => {
    const input = { seed: 7, options: { size: PRESETS.expert, mode } };
    const game = createActor(minesweeperMachine, { input, clock: new SimulatedClock() }).start();
    expect(minesweeperPhase(game.getSnapshot())).toBe('ready');
    game.send({ type: 'cell.open', cell: 40 });
    const { context } = await waitFor(game, (now) => minesweeperPhase(now) !== 'dealing');
    const cells = context.board.contents.flatMap((content, cell) => (content < 0 ? cell : []));
    expect(cells.join(' ')).toBe(mines);
    game.stop();
  });
});

const HOST_ACTIONS = released.machines.kioskMachine.actions;
const MENU = { visit: { screen: 'menu' } };
const GAME = { visit: { screen: 'game' } };

/** A host that knows only the released names and input, and notes what it is asked to do. */
async function host(input = {}, stored = {}) {
  const clock = new SimulatedClock();
  const calls: Record<string, unknown[]> = {};
  const note = (name, value) => void (calls[name] ??= []).push(value);
  const watcher = (name) => fromCallback(({ input }) => note(name, input));
  const machine = kioskMachine.provide({
    actions: Object.fromEntries(
      HOST_ACTIONS.map((name) => [name, (_, params) => note(name, params)]),
    ),
    actors: {
      readStorage: fromPromise(async () => ({ bests: {}, settings: {}, hasPin: false, ...stored })),
      watchPage: watcher('watchPage'),
      watchHours: watcher('watchHours'),
      staff: watcher('staff'),
      leaderboard: gridlight.leaderboardMachine.provide({
        actors: {
          readBoards: fromPromise(async ({ input }) => {
            note('readBoards', input);
            return { source: 'here', boards: [] };
          }),
        },
      }),
      placing: gridlight.placingMachine.provide({
        actors: {
          readStanding: fromPromise(async () => null),
          watchUpload: watcher('watchUpload'),
        },
      }),
    },
  });
  const games = { 'memory-grid': memoryGridMachine, minesweeper: minesweeperMachine };
  const kiosk = createActor(machine, {
    clock,
    input: { games, entropy: 1, now: () => clock.now(), ...input },
  }).start();
  await waitFor(kiosk, (snapshot) => !snapshot.matches('loading'));

  const context = () => kiosk.getSnapshot().context;
  return {
    calls,
    clock,
    context,
    send: kiosk.send,
    expectIn: (state) =>
      expect(kiosk.getSnapshot().matches(state), JSON.stringify(kiosk.getSnapshot().value)).toBe(
        true,
      ),
    winRound() {
      const { game } = context();
      clock.increment(1200);
      for (const tile of game.getSnapshot().context.round.pattern) {
        game.send({ type: 'tile.tap', tile });
      }
      clock.increment(700);
    },
  };
}

describe('a released host of the kiosk', () => {
  test('runs a visit', async () => {
    const { calls, context, send, expectIn, winRound } = await host(
      { settings: { title: 'East Hall', volume: 10 } },
      { settings: { volume: 40 }, bests: { 'memory-grid': { classic: 10 } } },
    );
    expectIn({ resting: 'attract' });
    expect(context().settings).toMatchObject({ title: 'East Hall', volume: 40, idleSeconds: 90 });
    expect(calls).toMatchObject({ watchHours: [null], readBoards: ['today'] });

    send({ type: 'wake' });
    expectIn(MENU);
    send({ type: 'game.pick', game: 'memory-grid' });
    expectIn(GAME);
    expect(context().launch).toMatchObject({ game: 'memory-grid' });
    expect(memoryGridPhase(context().game.getSnapshot())).toBe('reveal');
    expect(calls.watchPage).toHaveLength(1);

    winRound();
    const game = 'memory-grid';
    expect(calls.playCue).toMatchObject([
      { cue: 'hit', volume: 40 },
      { cue: 'clear', volume: 40 },
    ]);
    expect(calls.storeBest).toMatchObject([
      { game, best: { category: 'classic', score: 20, better: 'higher' } },
    ]);
    expect(calls.storeSave.at(-1)).toMatchObject({ game, save: { version: 1 } });
    expect(context().bests).toEqual({ [game]: { classic: 20 } });

    send({ type: 'menu' });
    expectIn(MENU);
    expect(context()).toMatchObject({ game: null, launch: null });
    expect(calls.storeResult).toMatchObject([
      { game, result: { category: 'classic', score: 20, outcome: 'left', ranked: true } },
    ]);
    expect(calls.storeSave.at(-1)).toMatchObject({ game, save: null });
    expect(calls.countUsage).toEqual([{ visits: 1 }, { games: 1 }, { playMs: 1900 }]);

    send({ type: 'result.stored', id: 'an id' });
    expect(calls.watchUpload).toEqual(['an id']);
  });

  test('answers for its scores without naming them', async () => {
    const { context, send, winRound } = await host({ launch: { game: 'memory-grid' } });
    expect(context().scores).toMatchObject({ sent: 0, stored: 0, failed: false });
    winRound();
    expect(context().scores).toMatchObject({ sent: 1, stored: 0, failed: false });
    send({ type: 'score.stored' });
    expect(context().scores).toMatchObject({ sent: 1, stored: 1, failed: false });
    winRound();
    send({ type: 'score.failed' });
    expect(context().scores).toMatchObject({ sent: 2, stored: 1, failed: true });
  });

  test('starts a game at once, with the seed and options that it gives', async () => {
    const launch = { game: 'memory-grid', options: { mode: 'adaptive' } };
    const { context, expectIn } = await host({ launch, seed: 7 });
    expectIn(GAME);
    const game = context().game.getSnapshot();
    expect(memoryGridPhase(game)).toBe('reveal');
    expect(game.context.round.pattern).toEqual([0, 6, 2]);
  });

  test('gets back a game that was saved, paused', async () => {
    const first = await host({ launch: { game: 'memory-grid' } });
    first.winRound();
    const { context } = await host({}, { unfinished: first.calls.storeSave.at(-1) });
    const game = context().game.getSnapshot();
    expect(memoryGridPhase(game)).toBe('paused');
    expect(game.context.run.score).toBe(20);
  });

  test('keeps a visitor’s choices until they have gone', async () => {
    const { clock, context, send, expectIn } = await host({ forced: { idleSeconds: 10 } });
    send({ type: 'wake' });
    send({ type: 'language.set', language: 'zh' });
    send({ type: 'sound.toggle' });
    send({ type: 'access.open' });
    send({ type: 'access.set', change: { largeText: true } });
    expect(context()).toMatchObject({
      chosenLanguage: 'zh',
      muted: true,
      access: { largeText: true },
    });
    clock.increment(10_000);
    expectIn({ visit: { presence: 'warning' } });
    clock.increment(20_000);
    expect(context()).toMatchObject({
      chosenLanguage: null,
      muted: false,
      access: { largeText: false },
    });
  });

  test('is asked to log a fault, to apply an update and to run the staff screen', async () => {
    const { calls, send, expectIn } = await host();
    const error = new Error('A fault');
    send({ type: 'fault', error });
    send({ type: 'update.ready' });
    expectIn('updating');
    expect(calls.logFault).toMatchObject([{ error }]);
    expect(calls.applyUpdate).toHaveLength(1);

    const staff = await host({ staff: true, hasPin: true });
    staff.expectIn({ visit: { screen: 'staff' } });
    expect(staff.calls.staff).toMatchObject([{ hasPin: true }]);
  });
});

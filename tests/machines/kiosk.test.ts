import { expect, test, vi } from 'vitest';
import { createMachine, fromPromise } from 'xstate';
import { kioskMachine, memoryGridMachine, minesweeperMachine } from '../../machines/index.ts';
import { settled, start } from '../support/players.ts';

const faulty = createMachine({
  on: {
    pause: {
      actions: () => {
        throw new Error('broken game');
      },
    },
  },
});
const games = { 'memory-grid': memoryGridMachine, minesweeper: minesweeperMachine, faulty };

async function openKiosk(input = {}, loadBests = async () => ({})) {
  const effects = { playCue: vi.fn(), storeBest: vi.fn(), storeResult: vi.fn(), logFault: vi.fn() };
  const machine = kioskMachine.provide({
    actions: effects,
    actors: { loadBests: fromPromise(loadBests) },
  });
  const kiosk = start(machine, { games, ...input });
  await settled();
  const game = () => kiosk.context().game;
  return {
    ...kiosk,
    screen: () => kiosk.actor.getSnapshot().value,
    pick: (name) => kiosk.send('game.pick', { game: name }),
    game: () => game().getSnapshot(),
    calls: (effect) => effects[effect].mock.calls.map(([, params]) => params),
    winRound() {
      kiosk.wait(1200);
      for (const tile of game().getSnapshot().context.round.pattern) {
        game().send({ type: 'tile.tap', tile });
      }
    },
  };
}

test('a visitor picks a game, scores and leaves: all is heard, stored and remembered', async () => {
  const kiosk = await openKiosk();
  kiosk.pick('memory-grid');
  kiosk.winRound();
  kiosk.send('menu');

  expect([kiosk.screen(), kiosk.context().game]).toEqual(['menu', null]);
  expect(kiosk.calls('playCue')).toEqual([{ cue: 'hit' }, { cue: 'clear' }]);
  expect(kiosk.calls('storeBest')).toEqual([
    { game: 'memory-grid', best: { category: 'classic', score: 20, better: 'higher' } },
  ]);
  expect(kiosk.calls('storeResult')).toEqual([
    {
      game: 'memory-grid',
      result: { category: 'classic', score: 20, outcome: 'left', ranked: true },
    },
  ]);
  kiosk.pick('memory-grid');
  expect(kiosk.game().context.best).toBe(20);
});

test('each game gets a fresh seed, unless one is fixed, which makes it unranked', async () => {
  const twoGames = async (input) => {
    const kiosk = await openKiosk(input);
    return [1, 2].map(() => {
      kiosk.pick('memory-grid');
      const { seed, rankable } = kiosk.game().context;
      kiosk.send('menu');
      return { seed, rankable };
    });
  };
  const fresh = [...(await twoGames({ entropy: 1 })), ...(await twoGames({ entropy: 2 }))];
  expect(new Set(fresh.map(({ seed }) => seed)).size).toBe(4);
  expect(await twoGames({ seed: 0 })).toEqual(Array(2).fill({ seed: 0, rankable: false }));
});

test('a launch starts its game at once, and its options do not outlive that game', async () => {
  const kiosk = await openKiosk({ launch: { game: 'minesweeper', options: { layout: ['.*'] } } });
  expect(kiosk.game().context.board.width).toBe(2);
  kiosk.send('menu');
  kiosk.pick('minesweeper');
  expect(kiosk.game().context.board.width).toBe(9);
});

test('muting silences cues', async () => {
  const kiosk = await openKiosk({ launch: { game: 'memory-grid' } });
  kiosk.send('sound.toggle');
  kiosk.winRound();
  expect(kiosk.calls('playCue')).toEqual([]);
});

test('an unknown game cannot be picked', async () => {
  const kiosk = await openKiosk();
  kiosk.pick('chess');
  kiosk.pick('constructor');
  expect(kiosk.screen()).toBe('menu');
});

test('stored bests reach the game', async () => {
  const kiosk = await openKiosk({}, async () => ({ 'memory-grid': { classic: 340 } }));
  kiosk.pick('memory-grid');
  expect(kiosk.game().context.best).toBe(340);
});

test('play goes on when storage fails or stalls', async () => {
  const error = new Error('denied');
  const denied = await openKiosk({}, () => Promise.reject(error));
  expect([denied.screen(), denied.calls('logFault')]).toEqual(['menu', [{ error }]]);

  const stalled = await openKiosk({}, () => new Promise(() => {}));
  stalled.wait(2000);
  expect(stalled.screen()).toBe('menu');
});

test('a fault in a game is logged and leads to the menu', async () => {
  const kiosk = await openKiosk({ launch: { game: 'faulty' } });
  kiosk.send('page.hidden');
  expect(kiosk.screen()).toBe('menu');
  expect(kiosk.calls('logFault')).toEqual([{ error: new Error('broken game') }]);
});

test('so is a game that cannot start', async () => {
  const options = { size: { width: 1, height: 1, mines: 1 } };
  const kiosk = await openKiosk({ launch: { game: 'minesweeper', options } });
  expect(kiosk.screen()).toBe('menu');
  expect(kiosk.calls('logFault')[0].error.message).toMatch(/^width must be/);
});

import {
  assertEvent,
  assign,
  fromCallback,
  fromPromise,
  sendTo,
  setup,
  stopChild,
  type EventObject,
  type SnapshotFrom,
} from 'xstate';
import type { Best, Bests, Cue, GameActor, GameMachine, GameReport, GameResult } from '../game.ts';
import {
  gameInput,
  initialContext,
  withBest,
  type KioskContext,
  type KioskInput,
  type Language,
  type Launch,
} from './context.ts';

export type KioskEvent =
  | GameReport
  | { type: 'game.pick'; game: string }
  | { type: 'page.hidden' }
  | { type: 'menu' }
  | { type: 'language.set'; language: Language }
  | { type: 'sound.toggle' }
  | { type: 'chart.toggle' }
  | { type: 'xstate.done.actor.game' }
  | { type: 'xstate.error.actor.game'; error: unknown };

export const kioskMachine = setup({
  types: {
    context: {} as KioskContext,
    events: {} as KioskEvent,
    input: {} as KioskInput | undefined,
  },
  actors: {
    // The host provides these two. Without them nothing is stored, and the page never hides.
    loadBests: fromPromise<Record<string, Bests>>(() => Promise.resolve({})),
    watchPage: fromCallback(() => undefined),
    // A parent does not hear what its child emits, so this passes it on.
    relayReports: fromCallback<EventObject, GameActor | null>(({ input, sendBack }) => {
      const subscription = input?.on('*', sendBack);
      return () => subscription?.unsubscribe();
    }),
  },
  delays: { storagePatience: 2000 },
  guards: {
    hasProblem: ({ context }) => context.problem !== null,
    hasLaunch: ({ context }) => context.launch !== null,
    isKnownGame: ({ context, event }) =>
      event.type === 'game.pick' && Object.hasOwn(context.games, event.game),
    showsCharts: ({ context }) => context.showCharts,
    isSoundOn: ({ context }) => !context.muted,
  },
  actions: {
    // The host provides these four.
    playCue: (_, _params: { cue: Cue }) => undefined,
    storeBest: (_, _params: { game: string; best: Best }) => undefined,
    storeResult: (_, _params: { game: string; result: GameResult }) => undefined,
    logFault: (_, _params: { error: unknown }) => undefined,

    keepBests: assign((_, { bests }: { bests: Record<string, Bests> }) => ({ bests })),
    pickGame: assign(({ event }) => {
      assertEvent(event, 'game.pick');
      return { launch: { game: event.game } };
    }),
    startGame: assign(({ context, spawn }) => {
      const launch = launchOf(context);
      const machine = context.games[launch.game];
      if (!machine) throw new Error(`There is no game called "${launch.game}"`);
      // XState's types allow a fixed id only for actors listed in `setup`, and games come as input.
      const spawnGame = spawn as unknown as (logic: GameMachine, options: object) => GameActor;
      return {
        game: spawnGame(machine, { id: 'game', input: gameInput(context, launch) }),
        gamesStarted: context.gamesStarted + 1,
      };
    }),
    stopGame: stopChild('game'),
    forgetGame: assign({ game: null, launch: null }),
    pauseGame: sendTo('game', { type: 'pause' }),
    quitGame: sendTo('game', { type: 'quit' }),
    raiseBest: assign(({ context, event }) => {
      assertEvent(event, 'best');
      return { bests: withBest(context.bests, launchOf(context).game, event.best) };
    }),
    setLanguage: assign(({ event }) => {
      assertEvent(event, 'language.set');
      return { language: event.language };
    }),
    toggleSound: assign({ muted: ({ context }) => !context.muted }),
    forgetProblem: assign({ problem: null }),
  },
}).createMachine({
  id: 'kiosk',
  description: 'Runs the menu and hosts one game at a time.',
  context: ({ input }) => initialContext(input),
  initial: 'loading',
  on: {
    'language.set': { actions: 'setLanguage' },
    'sound.toggle': { actions: 'toggleSound' },
  },
  states: {
    loading: {
      description: 'Reads the best scores. Play goes on without them if storage fails or stalls.',
      invoke: {
        id: 'loadBests',
        src: 'loadBests',
        onDone: {
          target: 'routing',
          actions: { type: 'keepBests', params: ({ event }) => ({ bests: event.output }) },
        },
        onError: {
          target: 'routing',
          actions: { type: 'logFault', params: ({ event }) => ({ error: event.error }) },
        },
      },
      after: { storagePatience: 'routing' },
    },
    routing: {
      description: 'Goes where the address asks.',
      always: [
        { guard: 'hasProblem', target: 'problem' },
        { guard: 'hasLaunch', target: 'game' },
        { target: 'menu' },
      ],
    },
    menu: {
      description: 'Offers the games.',
      on: { 'game.pick': { guard: 'isKnownGame', target: 'game', actions: 'pickGame' } },
    },
    game: {
      description: 'A game runs as a child actor.',
      initial: 'plain',
      entry: 'startGame',
      exit: ['stopGame', 'forgetGame'],
      invoke: [
        { id: 'relayReports', src: 'relayReports', input: ({ context }) => context.game },
        { id: 'watchPage', src: 'watchPage' },
      ],
      on: {
        cue: {
          guard: 'isSoundOn',
          actions: { type: 'playCue', params: ({ event }) => ({ cue: event.cue }) },
        },
        best: {
          actions: [
            'raiseBest',
            {
              type: 'storeBest',
              params: ({ context, event }) => ({ game: launchOf(context).game, best: event.best }),
            },
          ],
        },
        result: {
          actions: {
            type: 'storeResult',
            params: ({ context, event }) => ({
              game: launchOf(context).game,
              result: event.result,
            }),
          },
        },
        'page.hidden': { actions: 'pauseGame' },
        menu: { actions: 'quitGame', description: 'The game reports, then ends itself.' },
        'xstate.done.actor.game': 'menu',
        'xstate.error.actor.game': {
          target: 'menu',
          actions: { type: 'logFault', params: ({ event }) => ({ error: event.error }) },
        },
      },
      states: {
        plain: {
          description: 'The game has the screen to itself.',
          on: { 'chart.toggle': { guard: 'showsCharts', target: 'explained' } },
        },
        explained: {
          description: 'The game’s live chart shows beside it.',
          on: { 'chart.toggle': 'plain' },
        },
      },
    },
    problem: {
      description: 'Says what is wrong with the address.',
      on: { menu: { target: 'menu', actions: 'forgetProblem' } },
    },
  },
});

function launchOf({ launch }: KioskContext): Launch {
  if (!launch) throw new Error('No game has been picked');
  return launch;
}

export type KioskSnapshot = SnapshotFrom<typeof kioskMachine>;

/** The top-level state, as `data-screen` gives it. */
export function kioskScreen({ value }: KioskSnapshot): string {
  return typeof value === 'string' ? value : 'game';
}

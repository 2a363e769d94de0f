import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  sendTo,
  setup,
  stopChild,
  type AnyActorRef,
  type EventObject,
  type SnapshotFrom,
} from 'xstate';
import type { Best, Cue, GameActor, GameReport, GameResult } from '../game.ts';
import { leaderboardMachine } from '../scores/leaderboard/chart.ts';
import { placingMachine } from '../scores/placing/chart.ts';
import { staffMachine } from './staff/chart.ts';
import { waitFactorOf, type Access } from './access.ts';
import { withDemos, withGame, type Spawn } from './children.ts';
import {
  NEXT_VISITOR,
  gameOf,
  initialContext,
  launchOf,
  offeredGames,
  playTimeOf,
  volumeOf,
  withBest,
  withStored,
  type KioskContext,
  type KioskInput,
  type Stored,
} from './context.ts';
import type { Language, OpeningHours } from './settings.ts';

export const WARNING_MS = 20_000;

/** What to add to the day's totals. */
export type Usage = Partial<Record<'visits' | 'games' | 'playMs', number>>;

export type KioskEvent =
  | GameReport
  | { type: 'wake' | 'activity' | 'menu' | 'scores.open' | 'sound.toggle' | 'chart.toggle' }
  | { type: 'access.open' | 'access.close' }
  | { type: 'access.set'; change: Partial<Access> }
  | { type: 'volume.set'; volume: number }
  | { type: 'logo.press' | 'logo.release' }
  | { type: 'game.pick'; game: string }
  | { type: 'language.set'; language: Language }
  | { type: 'page.hidden' | 'venue.open' | 'venue.closed' | 'update.ready' }
  | { type: 'score.stored' | 'score.failed' }
  | { type: 'result.stored'; id: string }
  | { type: 'xstate.done.actor.game' }
  | { type: 'fault' | 'xstate.error.actor.game'; error: unknown };

// Told that it enqueues no named action, it no longer spoils the types that `setup` infers.
const enqueueForKiosk = enqueueActions<
  KioskContext,
  KioskEvent,
  undefined,
  KioskEvent,
  never,
  never,
  never
>;

export const kioskMachine = setup({
  types: {
    context: {} as KioskContext,
    events: {} as KioskEvent,
    input: {} as KioskInput | undefined,
  },
  actors: {
    // The host provides these four, and the child charts' own.
    readStorage: fromPromise<Stored>(() =>
      Promise.resolve({ bests: {}, settings: {}, hasPin: false }),
    ),
    watchPage: fromCallback(() => undefined),
    watchHours: fromCallback<EventObject, OpeningHours | null>(() => undefined),
    staff: staffMachine,
    leaderboard: leaderboardMachine,
    placing: placingMachine,
    // A parent does not hear what its child emits, so this passes it on.
    relayReports: fromCallback<EventObject, GameActor | null>(({ input, sendBack }) => {
      const subscription = input?.on('*', sendBack);
      return () => subscription?.unsubscribe();
    }),
  },
  delays: {
    storageTimeout: 5000,
    demoBeat: 650,
    updateTimeout: 30_000,
    staffHold: 3000,
    idleTime: ({ context }) => context.settings.idleSeconds * 1000 * waitFactorOf(context.access),
    warningTime: ({ context }) => WARNING_MS * waitFactorOf(context.access),
    quitTimeout: 1000,
  },
  guards: {
    hasProblem: ({ context }) => context.problem !== null,
    wantsStaff: ({ context }) => context.wantsStaff,
    hasLaunch: ({ context }) => context.launch !== null,
    hasNoGame: ({ context }) => context.game === null,
    hasPin: ({ context }) => context.hasPin,
    isUpdateReady: ({ context }) => context.isUpdateReady,
    isOffered: ({ context, event }) =>
      event.type === 'game.pick' && offeredGames(context).includes(event.game),
    showsCharts: ({ context }) => context.settings.showCharts,
    isSoundOn: ({ context }) => !context.muted,
  },
  actions: {
    // The host provides these. It answers each stored score with `score.stored` or `score.failed`,
    // and a stored result with `result.stored` as well.
    playCue: (_, _params: { cue: Cue; volume: number }) => undefined,
    storeBest: (_, _params: { game: string; best: Best }) => undefined,
    storeResult: (_, _params: { game: string; result: GameResult }) => undefined,
    storeSave: (_, _params: { game: string; save: unknown }) => undefined,
    countUsage: (_, _params: Usage) => undefined,
    logFault: (_, _params: { error: unknown }) => undefined,
    applyUpdate: () => undefined,

    adoptStored: assign(({ context }, { stored }: { stored: Stored }) =>
      withStored(context, stored),
    ),
    noteUpdate: assign({ isUpdateReady: true }),
    forgetUpdate: assign({ isUpdateReady: false }),
    startDemos: assign(({ context, spawn }) => withDemos(context, spawn as unknown as Spawn)),
    moveDemos: enqueueForKiosk(({ context, enqueue }) => {
      for (const { actor, moves } of context.demos) {
        const { value: move } = moves.next();
        // A bot knows its own game's events, which the contract does not.
        if (move) enqueue.sendTo(actor as AnyActorRef, move);
      }
    }),
    stopDemos: enqueueForKiosk(({ context, enqueue }) => {
      for (const { actor } of context.demos) enqueue.stopChild(actor);
      enqueue.assign({ demos: [] });
    }),
    pickGame: assign(({ event }) => {
      assertEvent(event, 'game.pick');
      return { launch: { game: event.game } };
    }),
    startGame: assign(({ context, spawn }) => withGame(context, spawn as unknown as Spawn)),
    stopGame: stopChild('game'),
    forgetGame: assign({ game: null, launch: null }),
    pauseGame: enqueueForKiosk(({ context, enqueue }) => {
      if (context.game) enqueue.sendTo(context.game, { type: 'pause' });
    }),
    paceGame: enqueueForKiosk(({ context: { game, access }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'pace', relaxed: access.relaxed });
    }),
    setAccess: assign(({ context }, change: Partial<Access>) => ({
      access: { ...context.access, ...change },
    })),
    unmute: assign({ muted: false }),
    quitGame: enqueueForKiosk(({ context, enqueue }) => {
      if (context.game) enqueue.sendTo(context.game, { type: 'quit' });
    }),
    placeResult: sendTo('placing', ({ event }) => event),
    forgetPlacing: sendTo('placing', { type: 'forget' }),
    raiseBest: assign(({ context, event }) => {
      assertEvent(event, 'best');
      return { bests: withBest(context, event.best) };
    }),
    noteSent: assign({
      scores: ({ context: { scores } }) => ({ ...scores, sent: scores.sent + 1 }),
    }),
    noteStored: assign({
      scores: ({ context: { scores } }) => ({ ...scores, stored: scores.stored + 1 }),
    }),
    noteFailed: assign({ scores: ({ context }) => ({ ...context.scores, failed: true }) }),
    setLanguage: assign(({ event }) => {
      assertEvent(event, 'language.set');
      return { chosenLanguage: event.language };
    }),
    toggleSound: assign({ muted: ({ context }) => !context.muted }),
    forgetVisitor: assign(NEXT_VISITOR),
  },
}).createMachine({
  id: 'kiosk',
  description: 'Invites a visitor, hosts one game at a time, and resets when they have gone.',
  context: ({ input }) => initialContext(input),
  initial: 'loading',
  on: {
    'update.ready': { actions: 'noteUpdate' },
    fault: { actions: { type: 'logFault', params: errorOf } },
  },
  states: {
    loading: {
      description: 'Reads what is stored. Play goes on without it if storage fails or stalls.',
      invoke: {
        id: 'readStorage',
        src: 'readStorage',
        onDone: {
          target: 'routing',
          actions: { type: 'adoptStored', params: ({ event }) => ({ stored: event.output }) },
        },
        onError: { target: 'routing', actions: { type: 'logFault', params: errorOf } },
      },
      after: {
        storageTimeout: {
          target: 'routing',
          actions: { type: 'logFault', params: { error: 'Storage did not answer in time.' } },
        },
      },
    },
    routing: {
      description: 'Goes where the address asks, or back into an unfinished game.',
      always: [
        { guard: 'hasProblem', target: 'visit.screen.problem' },
        { guard: 'wantsStaff', target: 'visit.screen.staff' },
        { guard: 'hasLaunch', target: 'visit.screen.game' },
        { target: 'resting' },
      ],
    },
    resting: {
      description: 'Nobody is here.',
      initial: 'attract',
      invoke: {
        id: 'watchHours',
        src: 'watchHours',
        input: ({ context }) => context.settings.openingHours,
      },
      always: { guard: 'isUpdateReady', target: 'updating' },
      on: { wake: 'visit', 'access.open': 'visit.access.open' },
      states: {
        attract: {
          description: 'The games play themselves, in silence, over today’s best scores.',
          initial: 'playing',
          invoke: { id: 'todaysBest', src: 'leaderboard', input: { period: 'today' } },
          entry: 'startDemos',
          exit: 'stopDemos',
          on: { 'venue.closed': 'closed' },
          states: {
            playing: {
              description: 'Each bot moves on the beat.',
              after: { demoBeat: { target: 'playing', reenter: true, actions: 'moveDemos' } },
            },
          },
        },
        closed: { description: 'The screen is black.', on: { 'venue.open': 'attract' } },
      },
    },
    updating: {
      description: 'The page reloads into a new version.',
      entry: ['forgetUpdate', 'applyUpdate'],
      after: { updateTimeout: 'resting' },
    },
    visit: {
      type: 'parallel',
      description: 'Somebody is here.',
      entry: { type: 'countUsage', params: { visits: 1 } },
      exit: 'forgetVisitor',
      invoke: { id: 'placing', src: 'placing' },
      on: {
        'result.stored': { actions: 'placeResult' },
        'language.set': { actions: 'setLanguage' },
        'sound.toggle': { actions: 'toggleSound' },
      },
      states: {
        screen: {
          description: 'What they see.',
          initial: 'menu',
          states: {
            menu: {
              description: 'Offers the games.',
              initial: 'waiting',
              on: {
                'game.pick': {
                  guard: 'isOffered',
                  target: 'game',
                  actions: ['pickGame', 'forgetPlacing'],
                },
                'scores.open': 'scores',
              },
              states: {
                waiting: {
                  description: 'Waits for a choice.',
                  on: { 'logo.press': { guard: 'hasPin', target: 'holding' } },
                },
                holding: {
                  description: 'A finger is on the logo.',
                  after: { staffHold: '#kiosk.visit.screen.staff' },
                  on: { 'logo.release': 'waiting' },
                },
              },
            },
            game: {
              description: 'A game runs as a child actor.',
              initial: 'plain',
              // A resumed game keeps its save and has been counted. Any other replaces an old save.
              entry: [
                {
                  type: 'storeSave',
                  params: ({ context }) => ({
                    game: gameOf(context),
                    save: launchOf(context).save ?? null,
                  }),
                },
                {
                  type: 'countUsage',
                  params: ({ context }) => ({ games: launchOf(context).save ? 0 : 1 }),
                },
                'startGame',
              ],
              exit: [
                'stopGame',
                {
                  type: 'storeSave',
                  params: ({ context }) => ({ game: gameOf(context), save: null }),
                },
                { type: 'countUsage', params: ({ context }) => ({ playMs: playTimeOf(context) }) },
                'forgetGame',
              ],
              invoke: [
                { id: 'relayReports', src: 'relayReports', input: ({ context }) => context.game },
                { id: 'watchPage', src: 'watchPage' },
              ],
              on: {
                cue: {
                  guard: 'isSoundOn',
                  actions: {
                    type: 'playCue',
                    params: ({ context, event }) => ({
                      cue: event.cue,
                      volume: volumeOf(context),
                    }),
                  },
                },
                best: {
                  actions: [
                    'raiseBest',
                    'forgetPlacing',
                    'noteSent',
                    {
                      type: 'storeBest',
                      params: ({ context, event }) => ({ game: gameOf(context), best: event.best }),
                    },
                  ],
                },
                result: {
                  actions: [
                    'forgetPlacing',
                    'noteSent',
                    {
                      type: 'storeResult',
                      params: ({ context, event }) => ({
                        game: gameOf(context),
                        result: event.result,
                      }),
                    },
                  ],
                },
                save: {
                  actions: {
                    type: 'storeSave',
                    params: ({ context, event }) => ({ game: gameOf(context), save: event.save }),
                  },
                },
                'score.stored': { actions: 'noteStored' },
                'score.failed': { actions: 'noteFailed' },
                'page.hidden': { actions: 'pauseGame' },
                menu: { actions: 'quitGame', description: 'The game reports, then ends itself.' },
                'xstate.done.actor.game': 'menu',
                'xstate.error.actor.game': {
                  target: 'menu',
                  actions: { type: 'logFault', params: errorOf },
                },
                fault: { target: 'menu', actions: { type: 'logFault', params: errorOf } },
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
            scores: {
              description: 'Shows the top scores.',
              invoke: { id: 'leaderboard', src: 'leaderboard', input: { period: 'today' } },
              on: { menu: 'menu' },
            },
            problem: { description: 'Says what is wrong with the address.', on: { menu: 'menu' } },
            staff: {
              description: 'The staff chart runs. What it changed is read back afterwards.',
              invoke: {
                id: 'staff',
                src: 'staff',
                input: ({ context }: { context: KioskContext }) => ({ hasPin: context.hasPin }),
                onDone: '#kiosk.loading',
                onError: {
                  target: '#kiosk.loading',
                  actions: { type: 'logFault', params: errorOf },
                },
              },
            },
          },
        },
        access: {
          description: 'The options for large text, contrast, motion, pace, hand and volume.',
          initial: 'closed',
          states: {
            closed: {
              description: 'One button opens them.',
              on: { 'access.open': { target: 'open', actions: 'pauseGame' } },
            },
            open: {
              description: 'They cover the screen. A change applies at once.',
              on: {
                'access.set': {
                  actions: [{ type: 'setAccess', params: ({ event }) => event.change }, 'paceGame'],
                },
                'volume.set': {
                  actions: [
                    'unmute',
                    { type: 'setAccess', params: ({ event }) => ({ volume: event.volume }) },
                    {
                      type: 'playCue',
                      params: ({ event }) => ({ cue: 'clear' as const, volume: event.volume }),
                    },
                  ],
                },
                'access.close': 'closed',
              },
            },
          },
        },
        presence: {
          description: 'Whether they are still there.',
          initial: 'present',
          states: {
            present: {
              description: 'Each new touch or key starts the wait again.',
              initial: 'active',
              on: { activity: '.active' },
              states: {
                active: {
                  description: 'Has touched lately.',
                  after: {
                    idleTime: [
                      { guard: 'hasNoGame', target: '#kiosk.visit.presence.warning' },
                      { target: 'thinking' },
                    ],
                  },
                },
                thinking: {
                  description: 'A game allows as long again.',
                  after: { idleTime: '#kiosk.visit.presence.warning' },
                },
              },
            },
            warning: {
              description: 'Asks whether anyone is there.',
              on: { wake: 'present' },
              after: { warningTime: 'leaving' },
            },
            leaving: {
              description: 'A game gets to report before the reset.',
              entry: 'quitGame',
              always: { guard: 'hasNoGame', target: '#kiosk.loading' },
              after: { quitTimeout: '#kiosk.loading' },
            },
          },
        },
      },
    },
  },
});

function errorOf({ event }: { event: { error: unknown } }): { error: unknown } {
  return { error: event.error };
}

export type KioskSnapshot = SnapshotFrom<typeof kioskMachine>;

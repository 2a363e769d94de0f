import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  raise,
  sendTo,
  setup,
  stopChild,
  type EventObject,
  type SnapshotFrom,
} from 'xstate';
import type { GameActor, GameReport } from '../game.ts';
import { deriveSeed } from '../random.ts';
import { leaderboardMachine } from '../scores/leaderboard/chart.ts';
import { placingMachine } from '../scores/placing/chart.ts';
import { waitFactorOf, withChange, type Access } from './access.ts';
import { attractMachine } from './attract/chart.ts';
import { withDemos, withGame, type Spawn } from './actors.ts';
import {
  NEXT_VISITOR,
  initialContext,
  invitedLanguages,
  isLow,
  offeredGames,
  offeredMatches,
  onlyGame,
  withBest,
  withStored,
  type KioskContext,
  type KioskInput,
  type Stored,
} from './context.ts';
import { invitationMachine } from './invitation/chart.ts';
import * as requests from './requests.ts';
import { statusOf, withAnswer, withWrite, type ScoreStatus } from './score-writes.ts';
import type { Language, OpeningHours } from './settings.ts';
import { speechMachine } from './speech/chart.ts';
import { staffMachine } from './staff/chart.ts';
import { usageMachine, type UsageCounted, type UsageEvent } from './usage/chart.ts';

export const WARNING_MS = 20_000;
/** Past this, speech that nobody asked for no longer keeps a visit alive. */
const MOST_SPEECH_WAITS = 8;

export type KioskEvent =
  | GameReport
  | UsageCounted
  | { type: 'wake' | 'activity' | 'menu' | 'scores.open' | 'sound.toggle' | 'chart.toggle' }
  | { type: 'menu.ask' | 'menu.cancel' | 'access.open' | 'access.close' }
  | { type: 'access.set'; change: Partial<Access> }
  | { type: 'speech.toggle' | 'speech.started' | 'speech.ended' }
  | { type: 'speech.rate'; rate: number }
  | { type: 'volume.set'; volume: number }
  | { type: 'reach.toggle' }
  | { type: 'logo.press' | 'logo.release' }
  | { type: 'game.pick'; game: string; countIn?: boolean; options?: unknown; together?: boolean }
  | { type: 'language.set'; language: Language }
  | { type: 'languages.open' | 'languages.close' }
  | { type: 'page.hidden' | 'venue.open' | 'venue.closed' | 'update.ready' }
  | { type: 'viewer.attached' }
  /** It has seen the old entropy, from which every later board could be worked out. */
  | { type: 'viewer.left'; entropy: number }
  | { type: 'storage.filled' }
  | { type: 'score.stored' | 'score.failed'; write?: number }
  | { type: 'result.stored'; id: string; write?: number }
  | { type: 'xstate.done.actor.game' }
  | { type: 'fault' | 'xstate.error.actor.game'; error: unknown };

/** The tags that say which screen shows. */
const SCREENS = ['attract', 'closed', 'menu', 'game', 'scores', 'problem', 'staff'] as const;

// Plain `enqueueActions` breaks the type inference of `setup`. The three `never`s avoid that, by
// declaring that these actions use no named actor, action or guard.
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
    tags: {} as
      | (typeof SCREENS)[number]
      | 'idle'
      | 'visit'
      | 'explained'
      | 'accessOpen'
      | 'pickingLanguage'
      | 'askingToLeave'
      | 'warning',
  },
  actors: {
    // The host provides these three, and the child charts' own.
    readStorage: fromPromise<Stored>(() =>
      Promise.resolve({ bests: {}, settings: {}, hasPin: false }),
    ),
    watchPage: fromCallback(() => undefined),
    watchHours: fromCallback<EventObject, OpeningHours | null>(() => undefined),

    attract: attractMachine,
    invitation: invitationMachine,
    staff: staffMachine,
    leaderboard: leaderboardMachine,
    placing: placingMachine,
    usage: usageMachine,
    speech: speechMachine,
    // A parent does not hear what its child emits, so this passes it on.
    relayReports: fromCallback<EventObject, GameActor | null>(({ input, sendBack }) => {
      const subscription = input?.on('*', sendBack);
      return () => subscription?.unsubscribe();
    }),
  },
  delays: {
    storageTimeout: 5000,
    updateTimeout: 30_000,
    staffHold: 3000,
    idleTime: ({ context }) => context.settings.idleSeconds * 1000 * waitFactorOf(context.access),
    warningTime: ({ context }) => WARNING_MS * waitFactorOf(context.access),
    quitTimeout: 1000,
    speechTimeout: 120_000,
  },
  guards: {
    hasProblem: ({ context }) => context.problem !== null,
    wantsStaff: ({ context }) => context.wantsStaff,
    hasLaunch: ({ context }) => context.launch !== null,
    hasGame: ({ context }) => context.game !== null,
    hasNoGame: ({ context }) => context.game === null,
    hasPin: ({ context }) => context.hasPin,
    isUpdateReady: ({ context }) => context.isUpdateReady,
    isOffered: ({ context, event }) =>
      event.type === 'game.pick' &&
      (event.together ? offeredMatches : offeredGames)(context).includes(event.game),
    skipsMenu: ({ context }) => onlyGame(context) !== undefined,
    hasPinButNoMenu: ({ context }) => context.hasPin && onlyGame(context) !== undefined,
    isLatestScore: ({ context, event }) => {
      assertEvent(event, 'result.stored');
      return event.write === undefined || event.write === context.resultWrite;
    },
    showsCharts: ({ context }) => context.settings.showCharts,
    hasSound: ({ context }) => context.settings.volume > 0,
    mayWaitAgain: ({ context }) => context.speechWaits < MOST_SPEECH_WAITS,
    waitsForSpeech: ({ context }) => context.isSpeaking && context.speechWaits < MOST_SPEECH_WAITS,
    isQuiet: ({ context }) => !context.isSpeaking,
    isSoundOn: ({ context }) => !context.muted,
  },
  actions: {
    // The host provides these. It answers each write with `score.stored` or `score.failed`, and a
    // stored result with `result.stored` as well.
    playCue: (_, _params: requests.PlayCue) => undefined,
    storeBest: (_, _params: requests.StoreBest) => undefined,
    storeResult: (_, _params: requests.StoreResult) => undefined,
    storeSave: (_, _params: requests.StoreSave) => undefined,
    countUsage: (_, _params: requests.Usage) => undefined,
    logFault: (_, _params: { error: unknown }) => undefined,
    applyUpdate: () => undefined,

    adoptStored: assign(({ context }, stored: Stored) => withStored(context, stored)),
    noteUpdate: assign({ isUpdateReady: true }),
    forgetUpdate: assign({ isUpdateReady: false }),

    startDemos: assign(({ context, spawn }) => withDemos(context, spawn as unknown as Spawn)),
    stopDemos: enqueueForKiosk(({ context, enqueue }) => {
      for (const { actor } of context.demos) enqueue.stopChild(actor);
      enqueue.assign({ demos: [] });
    }),

    pickGame: assign(({ context, event }) => {
      assertEvent(event, 'game.pick');
      const { game, countIn, options, together } = event;
      if (together) return { launch: { game, match: { seats: context.settings.players } } };
      return {
        launch: { game, ...(countIn && { countIn }), ...(options !== undefined && { options }) },
      };
    }),
    pickOnlyGame: assign({
      launch: ({ context }) => ({ game: onlyGame(context) ?? '', countIn: true }),
    }),
    startGame: assign(({ context, spawn }) => withGame(context, spawn as unknown as Spawn)),
    stopGame: stopChild('game'),
    forgetGame: assign({ game: null, launch: null }),
    pauseGame: enqueueForKiosk(({ context: { game }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'pause' });
    }),
    pauseToAsk: enqueueForKiosk(({ context: { game }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'pause', isQuestion: true });
    }),
    resumeGame: enqueueForKiosk(({ context: { game }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'resume' });
    }),
    paceGame: enqueueForKiosk(({ context: { game, access }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'pace', relaxed: access.relaxed });
    }),
    noteViewer: enqueueForKiosk(({ context: { game }, enqueue }) => {
      enqueue.assign({ isWatched: true });
      if (game) enqueue.sendTo(game, { type: 'watch', watched: true });
    }),
    // Raised, so that the save with which the game answers finds `relayReports` listening.
    recallViewer: enqueueForKiosk(({ context, enqueue }) => {
      if (context.isWatched) enqueue.raise({ type: 'viewer.attached' });
    }),
    forgetViewer: enqueueForKiosk(({ context: { game, given, started }, event, enqueue }) => {
      assertEvent(event, 'viewer.left');
      const { entropy } = event;
      enqueue.assign({ isWatched: false, given: { ...given, entropy } });
      if (!game) return;
      const seed = given.seed ?? deriveSeed(entropy, started - 1);
      enqueue.sendTo(game, { type: 'watch', watched: false, seed });
    }),
    quitGame: enqueueForKiosk(({ context: { game }, enqueue }) => {
      if (game) enqueue.sendTo(game, { type: 'quit' });
    }),

    noteScore: assign(({ context, event }) => {
      assertEvent(event, ['best', 'result']);
      return event.type === 'best'
        ? { ...withWrite(context, 'best', event.best), bests: withBest(context, event.best) }
        : withWrite(context, 'result', event.result);
    }),
    noteAnswer: assign(({ context, event }) => {
      assertEvent(event, ['score.stored', 'score.failed']);
      return withAnswer(context, event.type === 'score.stored' ? 'saved' : 'failed', event.write);
    }),
    placeResult: sendTo('placing', ({ event }) => event),
    forgetPlacing: sendTo('placing', { type: 'forget' }),

    tellUsage: sendTo('usage', (_, event: UsageEvent) => event),
    noteTouch: sendTo('usage', { type: 'touch' }),
    recallVisit: enqueueForKiosk(({ context, event, enqueue }) => {
      const { visit } = (event as { output?: Stored }).output ?? {};
      const waitMs = context.settings.idleSeconds * 1000 + WARNING_MS;
      if (visit) enqueue.sendTo('usage', { type: 'recall', visit, waitMs });
    }),

    setAccess: assign(({ context, event }) => {
      assertEvent(event, 'access.set');
      return { access: withChange(context.access, event.change) };
    }),
    toggleSpeech: assign({
      access: ({ context: { access } }) => withChange(access, { speech: !access.speech }),
    }),
    setSpeechRate: assign(({ context, event }) => {
      assertEvent(event, 'speech.rate');
      return { access: { ...context.access, speechRate: event.rate } };
    }),
    noteSpeaking: enqueueForKiosk(({ context: { game }, event, enqueue }) => {
      const isSpeaking = event.type === 'speech.started';
      enqueue.assign({ isSpeaking });
      if (game) enqueue.sendTo(game, { type: 'speech', isSpeaking });
    }),
    recallSpeaking: enqueueForKiosk(({ context, enqueue }) => {
      if (context.isSpeaking) enqueue.raise({ type: 'speech.started' });
    }),
    countSpeechWait: assign({ speechWaits: ({ context }) => context.speechWaits + 1 }),
    forgetSpeechWaits: assign({ speechWaits: 0 }),
    setVolume: assign(({ context, event }) => {
      assertEvent(event, 'volume.set');
      return { muted: false, access: { ...context.access, volume: event.volume } };
    }),
    setLanguage: assign(({ event }) => {
      assertEvent(event, 'language.set');
      return { chosenLanguage: event.language };
    }),
    toggleSound: assign({ muted: ({ context }) => !context.muted }),
    toggleReach: assign({ access: ({ context }) => ({ ...context.access, low: !isLow(context) }) }),
    wakeUp: raise({ type: 'wake' }),
    forgetVisitor: assign(NEXT_VISITOR),
  },
}).createMachine({
  id: 'kiosk',
  description: 'Invites a visitor, hosts one game at a time, and resets when they have gone.',
  context: ({ input }) => initialContext(input),
  initial: 'loading',
  invoke: [
    {
      id: 'usage',
      src: 'usage',
      input: ({ context, self }) => ({ now: context.given.now, kiosk: self }),
    },
    { id: 'speech', src: 'speech' },
  ],
  on: {
    'usage.counted': { actions: { type: 'countUsage', params: ({ event }) => event.usage } },
    'update.ready': { actions: 'noteUpdate' },
    'viewer.attached': { actions: 'noteViewer' },
    'viewer.left': { actions: 'forgetViewer' },
    'score.stored': { actions: 'noteAnswer' },
    'score.failed': { actions: 'noteAnswer' },
    fault: { actions: { type: 'logFault', params: requests.fault } },
  },
  states: {
    loading: {
      description: 'Reads what is stored. Play goes on without it if storage fails or stalls.',
      invoke: {
        id: 'readStorage',
        src: 'readStorage',
        onDone: {
          target: 'routing',
          actions: [{ type: 'adoptStored', params: ({ event }) => event.output }, 'recallVisit'],
        },
        onError: { target: 'routing', actions: { type: 'logFault', params: requests.fault } },
      },
      after: {
        storageTimeout: {
          target: 'routing',
          actions: { type: 'logFault', params: { error: 'Storage did not answer in time.' } },
        },
      },
      on: { 'storage.filled': { target: 'loading', reenter: true } },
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
      tags: 'idle',
      initial: 'attract',
      invoke: {
        id: 'watchHours',
        src: 'watchHours',
        input: ({ context }) => context.settings.openingHours,
      },
      always: { guard: 'isUpdateReady', target: 'updating' },
      on: {
        wake: { target: 'visit', actions: 'noteTouch' },
        'access.open': { target: 'visit.access.open', actions: 'noteTouch' },
        'speech.toggle': {
          guard: 'hasSound',
          target: 'visit',
          actions: ['noteTouch', 'toggleSpeech'],
        },
        'reach.toggle': { actions: ['toggleReach', 'wakeUp'] },
        'storage.filled': { target: 'loading', description: 'A visit ends in a new read anyway.' },
      },
      states: {
        attract: {
          description: 'The games play themselves, in silence, over today’s best scores.',
          tags: 'attract',
          initial: 'playing',
          invoke: [
            { id: 'todaysBest', src: 'leaderboard', input: { period: 'today' } },
            {
              id: 'invitation',
              src: 'invitation',
              input: ({ context }) => ({ languages: invitedLanguages(context) }),
            },
          ],
          entry: 'startDemos',
          exit: 'stopDemos',
          on: {
            'venue.closed': 'closed',
            wake: {
              guard: 'skipsMenu',
              target: '#kiosk.visit.screen.game',
              actions: ['noteTouch', 'pickOnlyGame'],
            },
          },
          states: {
            playing: {
              description: 'The attract chart moves the bots.',
              invoke: {
                id: 'attract',
                src: 'attract',
                input: ({ context }) => ({ demos: context.demos }),
              },
              on: { 'logo.press': { guard: 'hasPinButNoMenu', target: 'holding' } },
            },
            holding: {
              description: 'A finger is on the logo, in place of the skipped menu’s.',
              after: { staffHold: '#kiosk.visit.screen.staff' },
              on: { 'logo.release': 'playing' },
            },
          },
        },
        closed: {
          description: 'The screen is black.',
          tags: 'closed',
          on: { 'venue.open': 'attract' },
        },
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
      tags: 'visit',
      exit: [{ type: 'tellUsage', params: requests.visitEnded }, 'forgetVisitor'],
      invoke: { id: 'placing', src: 'placing' },
      on: {
        'result.stored': { guard: 'isLatestScore', actions: 'placeResult' },
        'language.set': { actions: 'setLanguage' },
        'sound.toggle': { actions: 'toggleSound' },
        'speech.rate': { actions: 'setSpeechRate' },
        'reach.toggle': { actions: 'toggleReach' },
      },
      states: {
        screen: {
          description: 'What they see.',
          initial: 'menu',
          on: {
            activity: { actions: 'noteTouch' },
            'speech.toggle': { guard: 'hasSound', actions: ['toggleSpeech', 'paceGame'] },
            'speech.started': { actions: 'noteSpeaking' },
            'speech.ended': { actions: 'noteSpeaking' },
          },
          states: {
            menu: {
              description: 'Offers the games.',
              tags: 'menu',
              initial: 'waiting',
              on: {
                'game.pick': {
                  guard: 'isOffered',
                  target: 'game',
                  actions: ['noteTouch', 'pickGame', 'forgetPlacing'],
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
              tags: 'game',
              initial: 'plain',
              entry: [
                { type: 'storeSave', params: requests.openingSave },
                'startGame',
                'recallViewer',
                'recallSpeaking',
                { type: 'tellUsage', params: requests.gameOpened },
              ],
              exit: [
                'stopGame',
                { type: 'storeSave', params: requests.noSave },
                { type: 'tellUsage', params: { type: 'game.close' } },
                'forgetGame',
              ],
              invoke: [
                { id: 'relayReports', src: 'relayReports', input: ({ context }) => context.game },
                { id: 'watchPage', src: 'watchPage' },
              ],
              on: {
                start: { actions: { type: 'tellUsage', params: { type: 'game.start' } } },
                finish: { actions: { type: 'tellUsage', params: requests.gameEnded } },
                cue: { guard: 'isSoundOn', actions: { type: 'playCue', params: requests.cue } },
                best: { actions: ['noteScore', { type: 'storeBest', params: requests.best }] },
                result: {
                  actions: [
                    'noteScore',
                    'forgetPlacing',
                    { type: 'storeResult', params: requests.result },
                    { type: 'tellUsage', params: requests.gameEnded },
                  ],
                },
                save: { actions: { type: 'storeSave', params: requests.save } },
                'page.hidden': {
                  actions: ['pauseGame', { type: 'tellUsage', params: { type: 'page.hidden' } }],
                },
                menu: {
                  actions: ['noteTouch', 'quitGame'],
                  description: 'The game reports, then ends itself.',
                },
                'xstate.done.actor.game': 'menu',
                'xstate.error.actor.game': {
                  target: 'menu',
                  actions: { type: 'logFault', params: requests.fault },
                },
                fault: { target: 'menu', actions: { type: 'logFault', params: requests.fault } },
              },
              states: {
                plain: {
                  description: 'The game has the screen to itself.',
                  on: { 'chart.toggle': { guard: 'showsCharts', target: 'explained' } },
                },
                explained: {
                  description: 'The game’s live chart shows beside it.',
                  tags: 'explained',
                  on: { 'chart.toggle': 'plain' },
                },
              },
            },
            scores: {
              description: 'Shows the top scores.',
              tags: 'scores',
              invoke: { id: 'leaderboard', src: 'leaderboard', input: { period: 'today' } },
              on: { menu: 'menu' },
            },
            problem: {
              description: 'Says what is wrong with the address.',
              tags: 'problem',
              on: { menu: 'menu' },
            },
            staff: {
              description: 'The staff chart runs. What it changed is read back afterwards.',
              tags: 'staff',
              entry: { type: 'tellUsage', params: { type: 'staff' } },
              invoke: {
                id: 'staff',
                src: 'staff',
                input: ({ context }) => ({ hasPin: context.hasPin }),
                onDone: '#kiosk.loading',
                onError: {
                  target: '#kiosk.loading',
                  actions: { type: 'logFault', params: requests.fault },
                },
              },
            },
          },
        },
        question: {
          description: 'What the kiosk is asking them, over their screen.',
          initial: 'none',
          states: {
            none: {
              description: 'Nothing is asked.',
              on: {
                'menu.ask': { guard: 'hasGame', target: 'leave', actions: 'pauseToAsk' },
                'languages.open': { target: 'language', actions: 'pauseGame' },
              },
            },
            leave: {
              description: 'Whether to leave their game. To say yes, they send menu.',
              tags: 'askingToLeave',
              always: { guard: 'hasNoGame', target: 'none' },
              on: { 'menu.cancel': { target: 'none', actions: 'resumeGame' } },
            },
            language: {
              description: 'Offers three or more languages, under their own names.',
              tags: 'pickingLanguage',
              on: {
                'language.set': { target: 'none', actions: 'setLanguage' },
                'languages.close': 'none',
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
              tags: 'accessOpen',
              on: {
                'access.set': { actions: ['setAccess', 'paceGame'] },
                'volume.set': {
                  actions: ['setVolume', { type: 'playCue', params: requests.volumeSample }],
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
              description: 'Each new touch or key starts the wait again, as does a change of pace.',
              initial: 'active',
              entry: 'forgetSpeechWaits',
              on: {
                activity: { target: '.active', actions: 'forgetSpeechWaits' },
                'access.set': '.active',
                'speech.toggle': '.active',
              },
              states: {
                active: {
                  description: 'Has touched lately.',
                  always: { guard: 'waitsForSpeech', target: 'listening' },
                  after: {
                    idleTime: [
                      { guard: 'hasNoGame', target: '#kiosk.visit.presence.warning' },
                      { target: 'thinking' },
                    ],
                  },
                },
                listening: {
                  description: 'The wait starts once the kiosk has stopped speaking.',
                  entry: 'countSpeechWait',
                  after: { speechTimeout: 'active' },
                  always: { guard: 'isQuiet', target: 'active' },
                },
                thinking: {
                  description: 'A game allows as long again.',
                  after: { idleTime: '#kiosk.visit.presence.warning' },
                },
              },
            },
            warning: {
              description: 'Asks whether anyone is there.',
              tags: 'warning',
              on: {
                wake: 'present',
                'speech.ended': {
                  guard: 'mayWaitAgain',
                  target: 'warning',
                  reenter: true,
                  actions: 'countSpeechWait',
                  description: 'Its time starts again once it has been said.',
                },
              },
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

export type KioskSnapshot = SnapshotFrom<typeof kioskMachine>;

/** The screen's name, as `data-screen` gives it. */
export function kioskScreen(kiosk: KioskSnapshot): (typeof SCREENS)[number] | 'loading' {
  return SCREENS.find((screen) => kiosk.hasTag(screen)) ?? 'loading';
}

/** Whether the running game's latest score is safely stored, once it has one. */
export function scoreStatus({ context }: KioskSnapshot): ScoreStatus | undefined {
  return statusOf(context.latestWrites);
}

import { assign, setup } from 'xstate';
import { monotonicNow, type Now } from '../../stopwatch.ts';
import type { Language } from '../languages.ts';
import type { Usage } from '../requests.ts';
import {
  NO_VISIT,
  gameDetails,
  openVisit,
  playDue,
  visitDetails,
  visitDue,
  withGameOpened,
  withPlayCounted,
  withRecalled,
  withResult,
  withStart,
  withTouch,
  type GameOpening,
  type OpenVisit,
  type Visit,
} from './counts.ts';

export type UsageEvent =
  /** `waitMs` is how long after their last touch a visitor is taken to have gone. */
  | { type: 'recall'; visit: OpenVisit; waitMs: number }
  | ({ type: 'game.open' } & GameOpening)
  | { type: 'game.result'; isFinished?: boolean }
  | { type: 'leave'; language?: Language }
  | { type: 'touch' | 'game.start' | 'game.close' | 'page.hidden' | 'staff' };

export interface UsageCounted {
  type: 'usage.counted';
  usage: Usage;
}

export interface UsageInput {
  now?: Now;
  /** Is sent each addition to the totals. */
  kiosk?: { send: (event: UsageCounted) => void };
}

export interface UsageContext extends Visit, UsageInput {
  now: Now;
  /** How much longer the visitor from before a reload has to come back. */
  waitMs: number;
}

/** Storage is spared a write for each touch, but is never further than this behind the last. */
const COUNT_INTERVAL_MS = 15_000;

export const usageMachine = setup({
  types: {
    context: {} as UsageContext,
    events: {} as UsageEvent,
    input: {} as UsageInput,
  },
  delays: {
    countInterval: ({ context: { now, storedTouchAt } }) =>
      Math.max(COUNT_INTERVAL_MS - Math.round(now() - storedTouchAt), 0),
    returnTime: ({ context }) => context.waitMs,
  },
  guards: {
    mayReturn: ({ event }) => event.type === 'recall' && Math.abs(event.visit.agoMs) < event.waitMs,
  },
  actions: {
    // The host provides these two. Null removes the stored visit.
    storeVisit: (_, _params: { visit: OpenVisit | null }) => undefined,
    countDetails: (_, _params: { due: Usage[] }) => undefined,

    count({ context }, { due }: { due: Usage[] }) {
      for (const usage of due) context.kiosk?.send({ type: 'usage.counted', usage });
    },
    recallVisit: assign(({ context }, { visit, waitMs }: { visit: OpenVisit; waitMs: number }) => ({
      ...withRecalled(context, visit),
      waitMs: waitMs - Math.abs(visit.agoMs),
    })),
    noteTouch: assign(({ context }) => withTouch(context)),
    openGame: assign(({ context }, opening: GameOpening) => withGameOpened(context, opening)),
    noteStart: assign(({ context }) => withStart(context)),
    noteResult: assign(({ context, event }) =>
      withResult(context, 'isFinished' in event && event.isFinished === true),
    ),
    noteCounted: assign(({ context }) => withPlayCounted(context)),
    closeGame: assign({ playFrom: null, uncountedGames: 0 }),
    forgetVisit: assign(NO_VISIT),
  },
}).createMachine({
  id: 'usage',
  description: 'Counts visitors, their games and their time at play.',
  context: ({ input }) => ({ ...NO_VISIT, ...input, now: input.now ?? monotonicNow, waitMs: 0 }),
  initial: 'untouched',
  on: { staff: '.staff', leave: '.ending' },
  states: {
    untouched: {
      description: 'Nothing counts before a touch, not even a game that the address has opened.',
      initial: 'loaded',
      on: {
        touch: { target: 'visit', actions: 'noteTouch' },
        'game.open': {
          target: '.waiting',
          actions: { type: 'openGame', params: ({ event }) => event },
        },
        'game.start': { actions: 'noteStart' },
        'game.close': { actions: 'closeGame' },
      },
      states: {
        loaded: {
          description: 'The page is new, and may have cut a visit short.',
          on: {
            recall: [
              {
                guard: 'mayReturn',
                target: 'interrupted',
                actions: { type: 'recallVisit', params: ({ event }) => event },
              },
              {
                target: '#usage.ending',
                actions: { type: 'recallVisit', params: ({ event }) => event },
              },
            ],
          },
        },
        interrupted: {
          description: 'A touch now is from the visitor who was here before the reload.',
          after: { returnTime: '#usage.ending' },
        },
        waiting: { description: 'Waits for a touch.' },
      },
    },
    visit: {
      description: 'Somebody is here. They count once they open a game, or else when they go.',
      initial: 'counting',
      on: {
        'game.open': {
          target: '.counting',
          actions: { type: 'openGame', params: ({ event }) => event },
        },
        'game.start': { target: '.counting', actions: 'noteStart' },
        'game.result': { target: '.counting', actions: 'noteResult' },
        'game.close': {
          target: '.counting',
          actions: [
            { type: 'count', params: ({ context }) => ({ due: playDue(context) }) },
            'noteCounted',
            'closeGame',
          ],
        },
      },
      states: {
        counting: {
          description: 'Adds the games begun, and the play up to the last touch.',
          entry: [
            { type: 'count', params: ({ context }) => ({ due: playDue(context) }) },
            { type: 'countDetails', params: ({ context }) => ({ due: gameDetails(context) }) },
            'noteCounted',
            { type: 'storeVisit', params: ({ context }) => ({ visit: openVisit(context) }) },
          ],
          always: 'counted',
        },
        counted: {
          description: 'Nothing has been touched since.',
          on: { touch: { target: 'touched', actions: 'noteTouch' } },
        },
        touched: {
          description: 'Gathers touches. A page that hides may be about to reload.',
          after: { countInterval: 'counting' },
          on: { touch: { actions: 'noteTouch' }, 'page.hidden': 'counting' },
        },
      },
    },
    staff: {
      description: 'Whoever opens the staff screen is no visitor.',
      entry: ['forgetVisit', { type: 'storeVisit', params: { visit: null } }],
    },
    ending: {
      description:
        'Counts how long they stayed and in which language, and a visitor who opened no game.',
      entry: [
        { type: 'count', params: ({ context }) => ({ due: visitDue(context) }) },
        {
          type: 'countDetails',
          params: ({ context, event }) => ({
            due: visitDetails(context, event.type === 'leave' ? event.language : undefined),
          }),
        },
        'forgetVisit',
        { type: 'storeVisit', params: { visit: null } },
      ],
      always: 'untouched.waiting',
    },
  },
});

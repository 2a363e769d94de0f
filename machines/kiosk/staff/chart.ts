import { assertEvent, assign, fromPromise, sendTo, setup, type SnapshotFrom } from 'xstate';
import { explain } from '../../cause.ts';
import { PIN_LENGTH, TOKEN_PATTERN, titleIn, type Settings } from '../settings.ts';
import { refreshMachine } from '../../refresh/chart.ts';
import { leaderboardMachine } from '../../scores/leaderboard/chart.ts';
import {
  causeOf,
  initialContext,
  languagesIn,
  overridesAfter,
  reportOf,
  settingsIn,
  type CheckedBackup,
  type Notice,
  type Pin,
  type Report,
  type StaffContext,
  type StaffPage,
  type UsageExport,
} from './context.ts';
import { voicesMachine } from './voices/chart.ts';

export type StaffEvent =
  | { type: 'pin.submit'; pin: Pin }
  | { type: 'token.submit'; token: Pin }
  | { type: 'page.show'; page: StaffPage }
  | { type: 'settings.change'; change: Partial<Settings> }
  | { type: 'settings.failed'; error: unknown; stored?: Partial<Settings> }
  | { type: 'report.update'; report: Report }
  | ({ type: 'usage.export' } & Omit<UsageExport, 'title'>)
  | { type: 'backup.pick'; read: () => Promise<string> }
  | { type: 'backup.make' | 'restore.confirm' | 'restore.cancel' | 'sound.test' | 'close' };

const REFRESH_MS = 5000;

const unprovided = (): Promise<never> => Promise.reject(new Error('The host provides this.'));

export const staffMachine = setup({
  types: {
    context: {} as StaffContext,
    events: {} as StaffEvent,
    input: {} as { hasPin: boolean } | undefined,
    tags: {} as 'newPin' | 'locked' | 'cooling' | 'unlocked' | 'ready' | 'dialog',
  },
  actors: {
    /** Gives the milliseconds left of the wait after an earlier wrong PIN. */
    recallWait: fromPromise<number>(unprovided),
    /** Gives 0 for the right PIN. For a wrong one, gives the milliseconds to wait. */
    checkPin: fromPromise<number, Pin>(unprovided),
    storePin: fromPromise<undefined, Pin>(unprovided),
    storeToken: fromPromise<unknown, Pin>(unprovided),
    leaderboard: leaderboardMachine,
    readReport: fromPromise<Report>(unprovided),
    /** Its subject is the page that shows. The host has it send `report.update`. */
    refresh: refreshMachine,
    voices: voicesMachine,
    /** These two give the name of their file. */
    makeBackup: fromPromise<string | undefined>(unprovided),
    exportUsage: fromPromise<string, UsageExport>(unprovided),
    checkBackup: fromPromise<CheckedBackup, () => Promise<string>>(unprovided),
    restoreBackup: fromPromise<unknown, CheckedBackup | null>(async ({ input }) =>
      input?.restore(),
    ),
  },
  delays: { coolingTime: ({ context }) => context.waitMs },
  guards: {
    hasPin: ({ context }) => context.hasPin,
    isLongEnough: ({ event }) => pinOf(event)().length >= PIN_LENGTH.min,
    isSameAgain: ({ context, event }) => pinOf(event)() === context.newPin?.(),
    isToken: ({ event }) => TOKEN_PATTERN.test(tokenOf(event)()),
    mustWait: ({ event }) => 'output' in event && event.output !== 0,
  },
  actions: {
    // The host provides these two. It answers a failure to store with `settings.failed`.
    storeOverrides: (_, _params: { overrides: Partial<Settings> }) => undefined,
    playTestSound: (_, _params: { volume: number }) => undefined,

    keepNewPin: assign({ newPin: ({ event }) => pinOf(event), notice: null }),
    forgetNewPin: assign({ newPin: null }),
    keepWait: assign((_, { waitMs }: { waitMs: number }) => ({ waitMs })),
    keepReport: assign((_, { report }: { report: Report }) => ({ report })),
    keepBackup: assign((_, { backup }: { backup: CheckedBackup }) => ({ backup })),
    tell: assign((_, notice: Notice) => ({ notice })),
    tellWhy: assign(({ event }, { kind }: { kind: 'badBackup' | 'failed' }) => {
      const error = 'error' in event && event.error;
      return { notice: { kind, cause: causeOf(error), ...explain(error) } };
    }),
    clearNotice: assign({ notice: null }),
    showPage: assign(({ event }) => {
      assertEvent(event, 'page.show');
      return { page: event.page, notice: null };
    }),
    refreshPage: sendTo('refresh', ({ context }) => ({
      type: 'subject.pick',
      subject: context.page,
    })),
    // A change to the settings may not have reached storage yet, so those stay as they are.
    updateReport: assign(({ context, event }) => {
      assertEvent(event, 'report.update');
      return { report: { ...event.report, overrides: reportOf(context).overrides } };
    }),
    revertSettings: assign(({ context: { report }, event }) => {
      assertEvent(event, 'settings.failed');
      return { report: report && { ...report, overrides: event.stored ?? report.overrides } };
    }),
    changeSettings: assign(({ context, event }) => {
      assertEvent(event, 'settings.change');
      const report = reportOf(context);
      return {
        report: { ...report, overrides: overridesAfter(report, event.change) },
        notice: null,
      };
    }),
  },
}).createMachine({
  id: 'staff',
  description: 'The staff screen, behind a PIN.',
  context: ({ input }) => initialContext(input),
  initial: 'arriving',
  on: { close: '.closed' },
  states: {
    arriving: {
      description: 'A device without a PIN gets one first.',
      always: [{ guard: 'hasPin', target: 'locked' }, { target: 'choosingPin' }],
    },
    choosingPin: {
      description: 'On a static host, the PIN is chosen once on the device.',
      initial: 'first',
      exit: 'forgetNewPin',
      states: {
        first: {
          description: 'Asks for a new PIN.',
          tags: 'newPin',
          on: { 'pin.submit': { guard: 'isLongEnough', target: 'again', actions: 'keepNewPin' } },
        },
        again: {
          description: 'Asks for it again.',
          on: {
            'pin.submit': [
              { guard: 'isSameAgain', target: 'storing' },
              { target: 'first', actions: { type: 'tell', params: { kind: 'pinsDiffer' } } },
            ],
          },
        },
        storing: {
          description: 'Stores it on the device.',
          invoke: {
            id: 'storePin',
            src: 'storePin',
            input: ({ event }) => pinOf(event),
            onDone: '#staff.open',
            onError: { target: 'first', actions: { type: 'tellWhy', params: { kind: 'failed' } } },
          },
        },
      },
    },
    locked: {
      description: 'Asks for the PIN.',
      tags: 'locked',
      initial: 'recalling',
      states: {
        recalling: {
          description: 'Looks up any wait left by a wrong PIN, so that a reload cannot skip it.',
          invoke: {
            id: 'recallWait',
            src: 'recallWait',
            onDone: [
              {
                guard: 'mustWait',
                target: 'cooling',
                actions: { type: 'keepWait', params: ({ event }) => ({ waitMs: event.output }) },
              },
              { target: 'entering' },
            ],
          },
        },
        entering: {
          description: 'The keypad is live.',
          on: {
            'pin.submit': { guard: 'isLongEnough', target: 'checking', actions: 'clearNotice' },
          },
        },
        checking: {
          description: 'Checks the PIN. A wrong try is stored before it is reported.',
          invoke: {
            id: 'checkPin',
            src: 'checkPin',
            input: ({ event }) => pinOf(event),
            onDone: [
              {
                guard: 'mustWait',
                target: 'cooling',
                actions: [
                  { type: 'keepWait', params: ({ event }) => ({ waitMs: event.output }) },
                  { type: 'tell', params: { kind: 'wrongPin' } },
                ],
              },
              { target: '#staff.open' },
            ],
          },
        },
        cooling: {
          description: 'Wrong tries are slowed down.',
          tags: 'cooling',
          after: { coolingTime: 'entering' },
        },
      },
    },
    open: {
      description: 'Settings, tests, health, data, scores and usage.',
      tags: 'unlocked',
      initial: 'reading',
      on: {
        'settings.failed': {
          actions: ['revertSettings', { type: 'tellWhy', params: { kind: 'failed' } }],
        },
      },
      states: {
        reading: {
          description: 'Gathers what the pages show.',
          invoke: {
            id: 'readReport',
            src: 'readReport',
            onDone: {
              target: 'showing',
              actions: { type: 'keepReport', params: ({ event }) => ({ report: event.output }) },
            },
          },
        },
        showing: {
          description: 'One page is on the screen, and is kept up to date.',
          tags: 'ready',
          invoke: [
            { id: 'leaderboard', src: 'leaderboard', input: { canRemove: true } },
            {
              id: 'refresh',
              src: 'refresh',
              input: ({ context }) => ({ subject: context.page, refreshMs: REFRESH_MS }),
            },
            {
              id: 'voices',
              src: 'voices',
              input: ({ context }) => ({ languages: languagesIn(reportOf(context)) }),
            },
          ],
          on: {
            'token.submit': { guard: 'isToken', target: 'joining', actions: 'clearNotice' },
            'page.show': { actions: ['showPage', 'refreshPage'] },
            'report.update': { actions: 'updateReport' },
            'settings.change': {
              actions: [
                'changeSettings',
                {
                  type: 'storeOverrides',
                  params: ({ context }) => ({ overrides: reportOf(context).overrides }),
                },
              ],
            },
            'sound.test': {
              actions: {
                type: 'playTestSound',
                params: ({ context }) => ({ volume: settingsIn(reportOf(context)).volume }),
              },
            },
            'usage.export': { target: 'exporting', actions: 'clearNotice' },
            'backup.make': { target: 'backingUp', actions: 'clearNotice' },
            'backup.pick': { target: 'inspecting', actions: 'clearNotice' },
          },
        },
        joining: {
          description: 'Stores the dashboard’s token on the device, and tries it.',
          invoke: {
            id: 'storeToken',
            src: 'storeToken',
            input: ({ event }) => tokenOf(event),
            onDone: 'reading',
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        exporting: {
          description: 'Saves every hour’s usage, or a month’s report, to a file.',
          invoke: {
            id: 'exportUsage',
            src: 'exportUsage',
            input: ({ context, event }) => usageExportOf(context, event),
            onDone: {
              target: 'showing',
              actions: {
                type: 'tell',
                params: ({ event }) => ({ kind: 'exported', file: event.output }),
              },
            },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        backingUp: {
          description: 'Saves all data to a file.',
          invoke: {
            id: 'makeBackup',
            src: 'makeBackup',
            onDone: {
              target: 'showing',
              actions: {
                type: 'tell',
                params: ({ event }) => ({ kind: 'backedUp', file: event.output }),
              },
            },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        inspecting: {
          description: 'Checks all of a backup before anything changes.',
          invoke: {
            id: 'checkBackup',
            src: 'checkBackup',
            input: ({ event }) => readerOf(event),
            onDone: {
              target: 'confirming',
              actions: { type: 'keepBackup', params: ({ event }) => ({ backup: event.output }) },
            },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'badBackup' } },
            },
          },
        },
        confirming: {
          description: 'Says what would be replaced.',
          tags: 'dialog',
          on: { 'restore.confirm': 'restoring', 'restore.cancel': 'showing' },
        },
        restoring: {
          description: 'Replaces all data, or none.',
          invoke: {
            id: 'restoreBackup',
            src: 'restoreBackup',
            input: ({ context }) => context.backup,
            onDone: { target: 'reading', actions: { type: 'tell', params: { kind: 'restored' } } },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
      },
    },
    closed: { type: 'final', description: 'Staff have left.' },
  },
});

function pinOf(event: StaffEvent): Pin {
  assertEvent(event, 'pin.submit');
  return event.pin;
}

function tokenOf(event: StaffEvent): Pin {
  assertEvent(event, 'token.submit');
  return event.token;
}

function usageExportOf(context: StaffContext, event: StaffEvent): UsageExport {
  assertEvent(event, 'usage.export');
  const { language, headings, month } = event;
  return {
    title: titleIn(settingsIn(reportOf(context)).title, language),
    language,
    ...(headings && { headings }),
    ...(month && { month }),
  };
}

function readerOf(event: StaffEvent): () => Promise<string> {
  assertEvent(event, 'backup.pick');
  return event.read;
}

export type StaffSnapshot = SnapshotFrom<typeof staffMachine>;

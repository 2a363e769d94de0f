import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import { DAY_MS, retentionMachine } from '../../retention/chart.ts';
import { uploadMachine } from '../../scores/upload/chart.ts';
import { kioskMachine } from '../chart.ts';
import type { KioskInput } from '../context.ts';
import { heartbeatMachine } from '../heartbeat/chart.ts';
import { updatesMachine } from '../updates/chart.ts';

export interface BootInput {
  /** Whether a launcher opened this page, and so is sure to answer in the end. */
  expectsLauncher: boolean;
}

/** What the settings decide about the page. It holds no secret. */
export interface Startup {
  kiosk: KioskInput;
  hasLauncher: boolean;
  hasDashboard: boolean;
}

export interface BootContext extends BootInput, Startup {
  /** Why the settings file could not be fetched, if it could not. */
  fetchError: string | null;
}

/** A fault that leaves nothing to carry on with. */
export interface BootEvent {
  type: 'crash';
  error: unknown;
}

const unprovided = (): Promise<never> => Promise.reject(new Error('The host provides this.'));

export const bootMachine = setup({
  types: {
    context: {} as BootContext,
    events: {} as BootEvent,
    input: {} as BootInput,
    tags: {} as 'running',
    children: {} as {
      kiosk: 'kiosk';
      updates: 'updates';
      heartbeat: 'heartbeat';
      upload: 'upload';
      retention: 'retention';
    },
  },
  actors: {
    // The host provides these three. It keeps the file between them, since the file holds secrets.
    fetchSettings: fromPromise<undefined>(unprovided),
    fetchExhibit: fromPromise<undefined, { fetchError: string | null }>(unprovided),
    readSettings: fromPromise<Startup, { fetchError: string | null }>(unprovided),

    kiosk: kioskMachine,
    updates: updatesMachine,
    heartbeat: heartbeatMachine,
    upload: uploadMachine,
    retention: retentionMachine,
  },
  delays: {
    fetchTimeout: 4000,
    retryDelay: 500,
    exhibitTimeout: 5000,
    // Keeps a page that crashes at every start from reloading in a tight loop.
    reloadDelay: 5000,
  },
  guards: {
    expectsLauncher: ({ context }) => context.expectsLauncher,
    hasLauncher: ({ context }) => context.hasLauncher,
    hasDashboard: ({ context }) => context.hasDashboard,
    hasAgeLimit: ({ context }) => Boolean(context.kiosk.settings?.keepDays),
  },
  actions: {
    // The host provides these two.
    logFault: (_, _params: { error: unknown }) => undefined,
    reload: () => undefined,

    noteFetchError: assign((_, { error }: { error: unknown }) => ({ fetchError: String(error) })),
    keepStartup: assign((_, startup: Startup) => startup),
  },
}).createMachine({
  id: 'boot',
  description: 'Reads the settings, runs the kiosk and its helpers, and reloads if they fail.',
  context: ({ input }) => ({
    expectsLauncher: input.expectsLauncher,
    fetchError: null,
    kiosk: {},
    hasLauncher: false,
    hasDashboard: false,
  }),
  initial: 'fetching',
  states: {
    fetching: {
      description: 'Asks the host for the settings file.',
      invoke: {
        id: 'fetchSettings',
        src: 'fetchSettings',
        onDone: 'gathering',
        onError: [
          { guard: 'expectsLauncher', target: 'retrying' },
          {
            target: 'gathering',
            actions: { type: 'noteFetchError', params: ({ event }) => ({ error: event.error }) },
          },
        ],
      },
      after: {
        fetchTimeout: [
          { guard: 'expectsLauncher', target: 'retrying' },
          {
            target: 'gathering',
            actions: { type: 'noteFetchError', params: { error: 'no answer' } },
          },
        ],
      },
    },

    retrying: {
      description: 'A launcher that is slow, as on a cold boot, is not taken for a static host.',
      after: { retryDelay: 'fetching' },
    },

    gathering: {
      description: 'Asks for the exhibit’s files. The kiosk starts without any that are slow.',
      invoke: {
        id: 'fetchExhibit',
        src: 'fetchExhibit',
        input: ({ context }) => ({ fetchError: context.fetchError }),
        onDone: 'reading',
        onError: 'crashed',
      },
      after: { exhibitTimeout: 'reading' },
    },

    reading: {
      description: 'The last good values stand in for any that are wrong or did not come.',
      invoke: {
        id: 'readSettings',
        src: 'readSettings',
        input: ({ context }) => ({ fetchError: context.fetchError }),
        onDone: {
          target: 'running',
          actions: { type: 'keepStartup', params: ({ event }) => event.output },
        },
        onError: 'crashed',
      },
    },

    running: {
      type: 'parallel',
      description: 'The kiosk is on the screen.',
      tags: 'running',
      invoke: [
        {
          id: 'kiosk',
          src: 'kiosk',
          input: ({ context }) => context.kiosk,
          onError: 'crashed',
        },
        {
          id: 'updates',
          src: 'updates',
          input: ({ context }) => ({ hasLauncher: context.hasLauncher }),
          onError: 'crashed',
        },
      ],
      on: { crash: 'crashed' },
      states: {
        host: {
          description: 'Who serves the page.',
          initial: 'static',
          states: {
            static: {
              description: 'A plain web server, which needs no heartbeat.',
              always: { guard: 'hasLauncher', target: 'launcher' },
            },
            launcher: {
              description: 'The launcher hears its heartbeat.',
              invoke: { id: 'heartbeat', src: 'heartbeat', onError: '#boot.crashed' },
            },
          },
        },
        results: {
          description: 'Where results go.',
          initial: 'local',
          states: {
            local: {
              description: 'They stay on this device.',
              always: { guard: 'hasDashboard', target: 'uploaded' },
            },
            uploaded: {
              description: 'They go to the dashboard too.',
              invoke: {
                id: 'upload',
                src: 'upload',
                input: ({ context }) => ({ seed: context.kiosk.entropy ?? 0 }),
                onError: '#boot.crashed',
              },
            },
          },
        },
        age: {
          description: 'How long results are kept.',
          initial: 'unlimited',
          states: {
            unlimited: {
              description: 'For ever.',
              always: { guard: 'hasAgeLimit', target: 'limited' },
            },
            limited: {
              description: 'Old ones are deleted, at the start and then daily.',
              invoke: {
                id: 'retention',
                src: 'retention',
                input: ({ context }) => ({
                  keepDays: context.kiosk.settings?.keepDays ?? null,
                  restMs: DAY_MS,
                }),
                onError: '#boot.crashed',
              },
            },
          },
        },
      },
    },

    crashed: {
      description: 'The heartbeat stops, so a launcher replaces a page that cannot reload.',
      entry: { type: 'logFault', params: ({ event }) => ({ error: event.error }) },
      after: { reloadDelay: 'reloading' },
    },

    reloading: { description: 'The page loads again.', entry: 'reload' },
  },
});

/** Gives the charts that are running now, which is how one reaches another. */
export type RunningCharts = () => SnapshotFrom<typeof bootMachine>['children'];

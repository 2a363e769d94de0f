import { assign, fromPromise, setup } from 'xstate';

export const HEARTBEAT_MS = 2000;

export interface HeartbeatContext {
  /** The build that the launcher was serving when it first answered. */
  build: string | null;
  /** On its way to the launcher, in whatever form the host made it. */
  backup: unknown;
}

export interface HeartbeatEvent {
  type: 'reply';
  build: string;
  wantsBackup: boolean;
}

const unprovided = (): Promise<never> => Promise.reject(new Error('The host provides this.'));

export const heartbeatMachine = setup({
  types: { context: {} as HeartbeatContext, events: {} as HeartbeatEvent },
  actors: {
    /** Fills damaged storage from an older backup, and says whether it had to. */
    repairStorage: fromPromise<boolean>(unprovided),
    makeBackup: fromPromise<unknown>(unprovided),
    sendBackup: fromPromise<unknown, unknown>(unprovided),
  },
  delays: { beatInterval: HEARTBEAT_MS },
  guards: {
    isFirstReply: ({ context }) => context.build === null,
    isNewBuild: ({ context, event }) => event.build !== context.build,
    wantsBackup: ({ event }) => event.wantsBackup,
    wasRepaired: ({ event }) => 'output' in event && event.output === true,
  },
  actions: {
    // The host provides these three. It answers a beat with `reply`, unless the launcher is away.
    sendBeat: () => undefined,
    reportUpdate: () => undefined,
    logFault: (_, _params: { error: unknown }) => undefined,

    keepBuild: assign({ build: ({ event }) => event.build }),
    keepBackup: assign((_, { backup }: { backup: unknown }) => ({ backup })),
    forgetBackup: assign({ backup: null }),
  },
}).createMachine({
  id: 'heartbeat',
  type: 'parallel',
  description: 'Tells the launcher that the page is alive, and sends it a backup when it asks.',
  context: { build: null, backup: null },
  states: {
    pulse: {
      description: 'It never waits for a reply, or for a backup.',
      initial: 'beating',
      states: {
        beating: {
          description: 'Says whether a visitor is there, and hears of a new build.',
          entry: 'sendBeat',
          after: { beatInterval: { target: 'beating', reenter: true } },
          on: {
            reply: [
              { guard: 'isFirstReply', actions: 'keepBuild' },
              { guard: 'isNewBuild', actions: 'reportUpdate' },
            ],
          },
        },
      },
    },

    backup: {
      description: 'Sends the launcher a backup when it asks, but never from damaged storage.',
      initial: 'idle',
      states: {
        idle: {
          description: 'None is due.',
          entry: 'forgetBackup',
          on: { reply: { guard: 'wantsBackup', target: 'repairing' } },
        },
        repairing: {
          description: 'Mends any damage that is known.',
          invoke: { id: 'repair', src: 'repairStorage', onDone: 'making', onError: 'failed' },
        },
        making: {
          description: 'Reads all data.',
          invoke: {
            id: 'makeBackup',
            src: 'makeBackup',
            onDone: {
              target: 'checking',
              actions: { type: 'keepBackup', params: ({ event }) => ({ backup: event.output }) },
            },
            onError: 'failed',
          },
        },
        checking: {
          description: 'Reading may have found new damage.',
          invoke: {
            id: 'check',
            src: 'repairStorage',
            onDone: [{ guard: 'wasRepaired', target: 'making' }, { target: 'sending' }],
            onError: 'failed',
          },
        },
        sending: {
          description: 'The launcher keeps it as today’s.',
          invoke: {
            id: 'sendBackup',
            src: 'sendBackup',
            input: ({ context }: { context: HeartbeatContext }) => context.backup,
            onDone: 'idle',
            onError: 'failed',
          },
        },
        failed: {
          description: 'The launcher will ask again.',
          entry: {
            type: 'logFault',
            params: ({ event }) => ({ error: 'error' in event && event.error }),
          },
          always: 'idle',
        },
      },
    },
  },
});

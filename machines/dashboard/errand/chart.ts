import { assertEvent, assign, fromPromise, setup, type SnapshotFrom } from 'xstate';

export interface ErrandContext {
  /** What staff have asked for, in the host's terms. */
  errand: unknown;
  /** A new token. It travels as a function, which no inspector or log can print. */
  secret: (() => string) | null;
  error: unknown;
}

/** `ask` opens a question about an errand, and `send` carries one out, with or without that. */
export type ErrandEvent = { type: 'ask' | 'send'; errand: unknown } | { type: 'close' };

export const errandMachine = setup({
  types: {
    context: {} as ErrandContext,
    events: {} as ErrandEvent,
    tags: {} as 'asking' | 'busy' | 'revealing' | 'done' | 'failed',
  },
  actors: {
    // The host provides this. It gives the secret that the errand made, if it made one.
    carryOut: fromPromise<ErrandContext['secret'], unknown>(() => Promise.resolve(null)),
  },
  delays: { noticeTime: 4000 },
  guards: { hasSecret: ({ event }) => 'output' in event && event.output !== null },
  actions: {
    // The host provides this. Even a failure may have changed something.
    refresh: () => undefined,

    keepErrand: assign(({ event }) => {
      assertEvent(event, ['ask', 'send']);
      return { errand: event.errand, error: null };
    }),
    keepSecret: assign((_, { secret }: Pick<ErrandContext, 'secret'>) => ({ secret })),
    keepError: assign((_, { error }: { error: unknown }) => ({ error })),
    forget: assign({ errand: null, secret: null, error: null }),
  },
}).createMachine({
  id: 'errand',
  description: 'One change that staff make on the dashboard’s page. A second click does nothing.',
  context: { errand: null, secret: null, error: null },
  initial: 'free',
  states: {
    free: {
      description: 'Any errand may begin.',
      initial: 'idle',
      on: {
        ask: { target: 'asking', actions: 'keepErrand' },
        send: { target: 'sending', actions: 'keepErrand' },
        close: '.idle',
      },
      states: {
        idle: { description: 'Nothing is going on.', entry: 'forget' },
        done: { description: 'Says that it worked.', tags: 'done', after: { noticeTime: 'idle' } },
        failed: { description: 'Says why it did not.', tags: 'failed' },
      },
    },
    sending: {
      description: 'The server has it.',
      tags: 'busy',
      exit: 'refresh',
      invoke: {
        id: 'carryOut',
        src: 'carryOut',
        input: ({ context }: { context: ErrandContext }) => context.errand,
        onDone: 'free.done',
        onError: {
          target: 'free.failed',
          actions: { type: 'keepError', params: ({ event }) => ({ error: event.error }) },
        },
      },
    },
    asking: {
      description: 'Asks for a name, or whether staff are sure. A refusal leaves it open.',
      tags: 'asking',
      initial: 'open',
      states: {
        open: {
          description: 'Waits for the answer.',
          on: { send: { target: 'sending', actions: 'keepErrand' }, close: '#errand.free' },
        },
        sending: {
          description: 'The server has it.',
          tags: 'busy',
          exit: 'refresh',
          invoke: {
            id: 'carryOutAnswer',
            src: 'carryOut',
            input: ({ context }: { context: ErrandContext }) => context.errand,
            onDone: [
              {
                guard: 'hasSecret',
                target: '#errand.revealing',
                actions: { type: 'keepSecret', params: ({ event }) => ({ secret: event.output }) },
              },
              { target: '#errand.free.done' },
            ],
            onError: {
              target: 'open',
              actions: { type: 'keepError', params: ({ event }) => ({ error: event.error }) },
            },
          },
        },
      },
    },
    revealing: {
      description: 'Shows the new token, this once.',
      tags: 'revealing',
      on: { close: 'free' },
    },
  },
});

export type ErrandSnapshot = SnapshotFrom<typeof errandMachine>;

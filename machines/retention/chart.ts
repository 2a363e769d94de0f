import { assign, fromPromise, setup } from 'xstate';

export interface RetentionInput {
  /** Null keeps everything. */
  keepDays: number | null;
  /** Between one sweep and the next. */
  restMs: number;
}

export interface RetentionContext extends RetentionInput {
  /** How far this sweep has come, in the host's terms. Null at its start. */
  place: string | null;
}

export interface RetentionEvent {
  type: 'limit.set';
  keepDays: number | null;
}

export interface Batch {
  keepDays: number;
  place: string | null;
}

export const DAY_MS = 86_400_000;

/** The kiosk's page, its launcher and the dashboard each run one, over their own store. */
export const retentionMachine = setup({
  types: {
    context: {} as RetentionContext,
    events: {} as RetentionEvent,
    input: {} as RetentionInput,
  },
  actors: {
    /** The host provides this. It gives the place to go on from, or null when the sweep is over. */
    deleteBatch: fromPromise<string | null, Batch>(() => Promise.resolve(null)),
  },
  delays: { gapTime: 50, restTime: ({ context }) => context.restMs, retryTime: 10 * 60_000 },
  guards: {
    hasLimit: ({ context }) => context.keepDays !== null,
    isNewLimit: ({ context, event }) => event.keepDays !== context.keepDays,
    hasMore: ({ event }) => 'output' in event && event.output !== null,
  },
  actions: {
    // The host provides this.
    logFault: (_, _params: { error: unknown }) => undefined,

    setLimit: assign({ keepDays: ({ event }) => event.keepDays }),
    keepPlace: assign((_, { place }: { place: string | null }) => ({ place })),
  },
}).createMachine({
  id: 'retention',
  description: 'Deletes the results that are older than the venue wants, a few at a time.',
  context: ({ input }) => ({ keepDays: input.keepDays, restMs: input.restMs, place: null }),
  initial: 'keeping',
  on: { 'limit.set': { guard: 'isNewLimit', target: '.keeping', actions: 'setLimit' } },
  states: {
    keeping: {
      description: 'With no limit, nothing is deleted.',
      entry: { type: 'keepPlace', params: { place: null } },
      always: { guard: 'hasLimit', target: 'deleting' },
    },
    deleting: {
      description: 'Deletes one batch, and spares the top tens.',
      invoke: {
        id: 'deleteBatch',
        src: 'deleteBatch',
        input: ({ context }) => ({ keepDays: context.keepDays ?? Infinity, place: context.place }),
        onDone: [
          {
            guard: 'hasMore',
            target: 'yielding',
            actions: { type: 'keepPlace', params: ({ event }) => ({ place: event.output }) },
          },
          { target: 'resting' },
        ],
        onError: {
          target: 'failed',
          actions: { type: 'logFault', params: ({ event }) => ({ error: event.error }) },
        },
      },
    },
    yielding: { description: 'Lets others use the store.', after: { gapTime: 'deleting' } },
    resting: { description: 'Nothing is too old.', after: { restTime: 'keeping' } },
    failed: { description: 'Starts again later.', after: { retryTime: 'keeping' } },
  },
});

import { assign, fromPromise, setup } from 'xstate';
import { CHECK_IN_MS } from '../../scores/upload/timing.ts';

/** A check-in or two may be lost without anything being wrong. */
export const SILENCE_MS = 5 * CHECK_IN_MS;

export interface Alert {
  id: number;
  text: string;
  /** This one included. */
  tries: number;
}

export interface AlertsContext {
  /** Whether kiosks have had time to reach this server, so that silence is their own. */
  hasListened: boolean;
  /** The one that this server has claimed. */
  alert: Alert | null;
}

export interface Failure {
  alert: Alert | null;
  error: unknown;
}

const unprovided = (): Promise<never> => Promise.reject(new Error('The host provides this.'));

/** The queue is in the database, so a restart loses nothing, and several servers can share it. */
export const alertsMachine = setup({
  types: { context: {} as AlertsContext },
  actors: {
    /** Queues an alert for each kiosk that has failed or recovered. */
    look: fromPromise<unknown, Pick<AlertsContext, 'hasListened'>>(unprovided),
    /** Takes the oldest alert, if it is due and no other server has it. */
    claim: fromPromise<Alert | null>(unprovided),
    post: fromPromise<unknown, Alert | null>(unprovided),
    strikeOff: fromPromise<unknown, Alert | null>(unprovided),
    putOff: fromPromise<unknown, Failure>(unprovided),
  },
  delays: {
    listenTime: SILENCE_MS,
    lookInterval: 10_000,
    claimInterval: 5000,
    postTimeout: 15_000,
    retryTime: 2000,
  },
  guards: { hasAlert: ({ event }) => 'output' in event && event.output !== null },
  actions: {
    // The host provides this.
    logFault: (_, _params: { error: unknown }) => undefined,

    setListened: assign((_, { hasListened }: { hasListened: boolean }) => ({ hasListened })),
    keepAlert: assign((_, { alert }: { alert: Alert | null }) => ({ alert })),
  },
}).createMachine({
  id: 'alerts',
  type: 'parallel',
  description: 'Tells staff, through a webhook, when a kiosk fails and when it recovers.',
  context: { hasListened: false, alert: null },
  states: {
    watch: {
      description: 'Looks at the kiosks.',
      initial: 'working',
      states: {
        working: {
          description: 'Silence counts only once the database has worked for a while.',
          initial: 'looking',
          after: {
            listenTime: { actions: { type: 'setListened', params: { hasListened: true } } },
          },
          states: {
            looking: {
              description: 'Compares each kiosk with what was last told of it.',
              invoke: {
                id: 'look',
                src: 'look',
                input: ({ context }) => ({ hasListened: context.hasListened }),
                onDone: 'waiting',
                onError: {
                  target: '#alerts.watch.deaf',
                  actions: { type: 'logFault', params: ({ event }) => ({ error: event.error }) },
                },
              },
            },
            waiting: { description: 'Until the next look.', after: { lookInterval: 'looking' } },
          },
        },
        deaf: {
          description: 'The database is away, so no check-in is being heard either.',
          entry: { type: 'setListened', params: { hasListened: false } },
          after: { lookInterval: 'working' },
        },
      },
    },
    queue: {
      description: 'Sends the alerts, in order.',
      initial: 'claiming',
      states: {
        claiming: {
          description: 'Asks for the oldest.',
          invoke: {
            id: 'claim',
            src: 'claim',
            onDone: [
              {
                guard: 'hasAlert',
                target: 'posting',
                actions: { type: 'keepAlert', params: ({ event }) => ({ alert: event.output }) },
              },
              { target: 'resting' },
            ],
            onError: 'resting',
          },
        },
        posting: {
          description: 'Posts it to the webhook.',
          invoke: {
            id: 'post',
            src: 'post',
            input: ({ context }) => context.alert,
            onDone: 'strikingOff',
            onError: 'puttingOff',
          },
          after: { postTimeout: 'puttingOff' },
        },
        strikingOff: {
          description: 'Takes it off the queue.',
          invoke: {
            id: 'strikeOff',
            src: 'strikeOff',
            input: ({ context }) => context.alert,
            onDone: 'claiming',
            onError: 'stuck',
          },
        },
        stuck: {
          description: 'It has been sent, and must not be sent again.',
          after: { retryTime: 'strikingOff' },
        },
        puttingOff: {
          description: 'Notes why it failed, and when to try again.',
          invoke: {
            id: 'putOff',
            src: 'putOff',
            input: ({ context, event }) => ({
              alert: context.alert,
              error: 'error' in event ? (event.error as unknown) : 'It did not answer in time.',
            }),
            onDone: 'resting',
            onError: 'resting',
          },
        },
        resting: { description: 'Nothing is due.', after: { claimInterval: 'claiming' } },
      },
    },
  },
});

// Gridlight's alerts chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.

import { fromCallback, setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

export const machine = setup({
  delays: {
    listenTime: 300000,
    lookInterval: 10000,
    claimInterval: 5000,
    postTimeout: 15000,
    retryTime: 2000,
  },
  guards: {
    hasAlert: whenClicked('hasAlert'),
  },
  actors: {
    look: fromCallback(() => {}),
    claim: fromCallback(() => {}),
    post: fromCallback(() => {}),
    strikeOff: fromCallback(() => {}),
    putOff: fromCallback(() => {}),
  },
  actions: {
    logFault: () => {},
    setListened: () => {},
    keepAlert: () => {},
  },
}).createMachine({
  id: 'alerts',
  type: 'parallel',
  description: 'Tells staff, through a webhook, when a kiosk fails and when it recovers.',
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
                onDone: 'waiting',
                onError: { target: '#alerts.watch.deaf', actions: { type: 'logFault' } },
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
              { guard: 'hasAlert', target: 'posting', actions: { type: 'keepAlert' } },
              { target: 'resting' },
            ],
            onError: 'resting',
          },
        },
        posting: {
          description: 'Posts it to the webhook.',
          invoke: { id: 'post', src: 'post', onDone: 'strikingOff', onError: 'puttingOff' },
          after: { postTimeout: 'puttingOff' },
        },
        strikingOff: {
          description: 'Takes it off the queue.',
          invoke: { id: 'strikeOff', src: 'strikeOff', onDone: 'claiming', onError: 'stuck' },
        },
        stuck: {
          description: 'It has been sent, and must not be sent again.',
          after: { retryTime: 'strikingOff' },
        },
        puttingOff: {
          description: 'Notes why it failed, and when to try again.',
          invoke: { id: 'putOff', src: 'putOff', onDone: 'resting', onError: 'resting' },
        },
        resting: { description: 'Nothing is due.', after: { claimInterval: 'claiming' } },
      },
    },
  },
});

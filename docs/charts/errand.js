// Gridlight's errand chart, written by `npm run charts:export`.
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
    noticeTime: 4000,
  },
  guards: {
    hasSecret: whenClicked('hasSecret'),
  },
  actors: {
    carryOut: fromCallback(() => {}),
  },
  actions: {
    refresh: () => {},
    keepErrand: () => {},
    keepSecret: () => {},
    keepError: () => {},
    forget: () => {},
  },
}).createMachine({
  id: 'errand',
  description: 'One change that staff make on the dashboard’s page. A second click does nothing.',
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
        onDone: 'free.done',
        onError: { target: 'free.failed', actions: { type: 'keepError' } },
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
            onDone: [
              { guard: 'hasSecret', target: '#errand.revealing', actions: { type: 'keepSecret' } },
              { target: '#errand.free.done' },
            ],
            onError: { target: 'open', actions: { type: 'keepError' } },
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

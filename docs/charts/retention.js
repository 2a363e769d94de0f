// Gridlight's retention chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.
// - Nobody can click an `always`, so its guard is true on an added event instead: `assume …` in a
//   state that waits, and `enter …` on the parent of one that is left at once. A guard that is
//   true as a fresh machine starts is also true on `xstate.init`.

import { fromCallback, setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

const hasLimit = ({ event }) =>
  event.type === 'enter keeping if hasLimit' || event.type === 'xstate.init';

export const machine = setup({
  delays: {
    gapTime: 50,
    restTime: 86400000, // Varies. This is a fresh machine’s.
    retryTime: 600000,
  },
  guards: {
    isNewLimit: whenClicked('isNewLimit'),
    hasMore: whenClicked('hasMore'),
  },
  actors: {
    deleteBatch: fromCallback(() => {}),
  },
  actions: {
    logFault: () => {},
    setLimit: () => {},
    keepPlace: () => {},
  },
}).createMachine({
  id: 'retention',
  description: 'Deletes the results that are older than the venue wants, a few at a time.',
  initial: 'keeping',
  on: {
    'limit.set': { guard: 'isNewLimit', target: '.keeping', actions: 'setLimit' },
    'enter keeping if hasLimit': { target: '.keeping', description: 'Added for the simulator.' },
    'enter keeping otherwise': { target: '.keeping', description: 'Added for the simulator.' },
  },
  states: {
    keeping: {
      description: 'With no limit, nothing is deleted.',
      entry: { type: 'keepPlace', params: { place: null } },
      always: { guard: hasLimit, target: 'deleting' },
    },
    deleting: {
      description: 'Deletes one batch, and spares the top tens.',
      invoke: {
        id: 'deleteBatch',
        src: 'deleteBatch',
        onDone: [
          { guard: 'hasMore', target: 'yielding', actions: { type: 'keepPlace' } },
          { target: 'resting' },
        ],
        onError: { target: 'failed', actions: { type: 'logFault' } },
      },
    },
    yielding: { description: 'Lets others use the store.', after: { gapTime: 'deleting' } },
    resting: { description: 'Nothing is too old.', after: { restTime: 'keeping' } },
    failed: { description: 'Starts again later.', after: { retryTime: 'keeping' } },
  },
});

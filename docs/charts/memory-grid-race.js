// Gridlight's memory-grid-race chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.

import { setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

export const machine = setup({
  guards: {
    isLastLitTile: whenClicked('isLastLitTile'),
    isLitTile: whenClicked('isLitTile'),
    isUnlitTile: whenClicked('isUnlitTile'),
  },
  actions: {
    markFound: () => {},
    markMiss: () => {},
    cue: () => {},
    score: () => {},
  },
}).createMachine({
  id: 'memory-grid-race',
  description: 'One seat’s round of Memory Grid in a match.',
  initial: 'reveal',
  states: {
    reveal: { description: 'The pattern is lit, until the seat says go.', on: { go: 'input' } },
    input: {
      description: 'The pattern is hidden. Taps count.',
      on: {
        'tile.tap': [
          {
            guard: 'isLastLitTile',
            target: 'correct',
            actions: [
              'markFound',
              { type: 'cue', params: { cue: 'clear' } },
              { type: 'score', params: { outcome: 'solved' } },
            ],
          },
          {
            guard: 'isLitTile',
            actions: [
              'markFound',
              { type: 'cue', params: { cue: 'hit' } },
              { type: 'score', params: {} },
            ],
          },
          {
            guard: 'isUnlitTile',
            target: 'wrong',
            actions: [
              'markMiss',
              { type: 'cue', params: { cue: 'miss' } },
              { type: 'score', params: { outcome: 'failed' } },
            ],
          },
        ],
      },
    },
    correct: { description: 'Every lit tile was found.' },
    wrong: { description: 'An unlit tile has ended this seat’s round.' },
  },
});

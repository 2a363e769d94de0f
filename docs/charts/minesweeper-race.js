// Gridlight's minesweeper-race chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.
// - Nobody can click an `always`, so its guard is true on an added event instead: `assume …` in a
//   state that waits, and `enter …` on the parent of one that is left at once. A guard that is
//   true as a fresh machine starts is also true on `xstate.init`.

import { setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

const isClear = ({ event }) => event.type === 'assume isClear';
const hasHitMine = ({ event }) => event.type === 'assume hasHitMine';

export const machine = setup({
  guards: {
    canOpen: whenClicked('canOpen'),
    canChord: whenClicked('canChord'),
    canFlag: whenClicked('canFlag'),
  },
  actions: {
    cue: () => {},
    score: () => {},
    dig: () => {},
    toggleFlag: () => {},
    freeze: () => {},
    flagMines: () => {},
    selectTool: () => {},
  },
}).createMachine({
  id: 'minesweeper-race',
  description: 'One seat’s board of Minesweeper in a match.',
  initial: 'ready',
  states: {
    ready: {
      description: 'The opening is dug. Its cells count too.',
      on: { go: { target: 'playing', actions: 'score' } },
    },
    playing: {
      description: 'Only opening every safe cell clears the board.',
      always: [
        { guard: isClear, target: 'won' },
        { guard: hasHitMine, target: 'frozen' },
      ],
      on: {
        'cell.open': { guard: 'canOpen', actions: ['dig', 'score'] },
        'cell.chord': { guard: 'canChord', actions: ['dig', 'score'] },
        'cell.flag': { guard: 'canFlag', actions: 'toggleFlag' },
        'tool.select': { actions: { type: 'selectTool' } },
        'assume isClear': { description: 'Added for the simulator.' },
        'assume hasHitMine': { description: 'Added for the simulator.' },
      },
    },
    frozen: {
      description: 'A mine was hit, and has its flag. The seat says when play goes on.',
      entry: ['freeze', { type: 'cue', params: { cue: 'boom' } }],
      on: { go: 'playing' },
    },
    won: {
      description: 'The board is clear.',
      entry: ['flagMines', { type: 'cue', params: { cue: 'clear' } }],
    },
  },
});

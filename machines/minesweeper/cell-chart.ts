import { setup } from 'xstate';
import type { CellEvent } from './board.ts';

export const cellMachine = setup({
  types: { events: {} as CellEvent },
  guards: { isMine: ({ event }) => event.type === 'open' && event.mine },
}).createMachine({
  id: 'cell',
  description: 'One Minesweeper cell. Every cell of every board follows this chart.',
  initial: 'new',
  states: {
    new: {
      description: 'Covered.',
      on: {
        open: [{ guard: 'isMine', target: 'boom' }, { target: 'blank' }],
        flag: 'flag',
      },
    },
    flag: { description: 'Marked as a mine. It cannot be opened.', on: { flag: 'new' } },
    blank: { type: 'final', description: 'Open. Shows how many mines it touches.' },
    boom: { type: 'final', description: 'An opened mine.' },
  },
});

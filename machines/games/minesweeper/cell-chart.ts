import { setup, transition } from 'xstate';
import type { CellEvent, CellState, CellTable } from './board.ts';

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

/**
 * Asks the cell chart once what every event does in every state. A flood then costs a look-up
 * per cell, hundreds of times less than an actor or a `transition()` call each.
 */
export function deriveCellTable(chart: typeof cellMachine): CellTable {
  const row = (state: CellState): CellTable[CellState] => {
    const next = (event: CellEvent): CellState =>
      transition(chart, chart.resolveState({ value: state, context: {} }), event)[0].value;
    return {
      openSafe: next({ type: 'open', mine: false }),
      openMine: next({ type: 'open', mine: true }),
      flag: next({ type: 'flag' }),
    };
  };
  return { new: row('new'), blank: row('blank'), flag: row('flag'), boom: row('boom') };
}

export const cellTable: CellTable = deriveCellTable(cellMachine);

import { assign, emit, setup } from 'xstate';
import type { Grid } from '../../grid.ts';

export interface ScanContext extends Grid {
  row: number;
  column: number;
}

/** `next` and `select` are the two switches. `begin` skips the stop on the whole board. */
export type ScanEvent = { type: 'arrive' | 'begin' | 'next' | 'select' | 'stop' };

/** What a view asks with `hasTag`. */
export type ScanTag = 'scanning' | 'onBoard' | 'onRow' | 'onCell';

export const scanMachine = setup({
  types: {
    context: {} as ScanContext,
    events: {} as ScanEvent,
    emitted: {} as { type: 'pick'; cell: number },
    input: {} as Grid,
    tags: {} as ScanTag,
  },
  guards: {
    hasNextRow: ({ context }) => context.row < context.height - 1,
    hasNextCell: ({ context }) => context.column < context.width - 1,
  },
  actions: {
    firstRow: assign({ row: 0 }),
    nextRow: assign({ row: ({ context }) => context.row + 1 }),
    firstCell: assign({ column: 0 }),
    nextCell: assign({ column: ({ context }) => context.column + 1 }),
    pick: emit(({ context: { row, column, width } }) => ({
      type: 'pick' as const,
      cell: row * width + column,
    })),
  },
}).createMachine({
  id: 'scan',
  description: 'Reaches any cell with two switches: first its row, and then the cell.',
  context: ({ input: { width, height } }) => ({ width, height, row: 0, column: 0 }),
  initial: 'off',
  on: { arrive: '.board', begin: { target: '.rows', actions: 'firstRow' }, stop: '.off' },
  states: {
    off: { description: 'The focus is elsewhere, or the arrow keys steer it.' },
    board: {
      description: 'The whole board is one stop, so that it can be passed by.',
      tags: ['scanning', 'onBoard'],
      on: { next: 'off', select: { target: 'rows', actions: 'firstRow' } },
    },
    rows: {
      description: 'One row is ringed. After the last come the buttons.',
      tags: ['scanning', 'onRow'],
      on: {
        next: [{ guard: 'hasNextRow', actions: 'nextRow' }, { target: 'off' }],
        select: { target: 'cells', actions: 'firstCell' },
      },
    },
    cells: {
      description: 'One cell is ringed. After the last comes its row again.',
      tags: ['scanning', 'onCell'],
      on: {
        next: [{ guard: 'hasNextCell', actions: 'nextCell' }, { target: 'rows' }],
        select: { target: 'rows', actions: 'pick' },
      },
    },
  },
});

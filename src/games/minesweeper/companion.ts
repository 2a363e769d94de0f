import { cellMachine } from '../../../machines/games/minesweeper/cell-chart.ts';
import type { MinesweeperSnapshot } from '../../../machines/games/minesweeper/chart.ts';
import type { Companion } from '../../diagram/companion.ts';

/** The cell chart, following the last cell that was touched. */
export const cellCompanion: Companion<MinesweeperSnapshot> = {
  machine: cellMachine,
  events: [{ type: 'flag' }, { type: 'open', mine: false }, { type: 'open', mine: true }],
  firstPart: ({ context }) => context.lastCell,
  partTouchedBy: ({ cell }) => (typeof cell === 'number' ? cell : undefined),
  stateOf: ({ context }, cell) => context.board.cells[cell] ?? 'new',
};

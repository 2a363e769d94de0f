import { minesweeperWith } from '../../../machines/games/minesweeper/assembly.ts';
import { cellMachine } from '../../../machines/games/minesweeper/cell-chart.ts';
import {
  MODES,
  PRESETS,
  PRESET_NAMES,
  sizeName,
} from '../../../machines/games/minesweeper/sizes.ts';
import { inSeconds } from '../../locales/formats.ts';
import { phrase } from '../../locales/say.ts';
import english from './en.json';
import type { Key } from './keys.ts';
import { defineGame } from '../game.ts';
import { address } from './options.ts';
import Preview from './Preview.svelte';
import { racePage } from './race/index.ts';
import { solveInWorker } from './solver/solve.ts';
import View from './View.svelte';

export const minesweeper = defineGame(minesweeperWith(solveInWorker), {
  english,
  View,
  Preview,
  racePage,
  address,
  scoreboard: {
    names: {
      ...Object.fromEntries(MODES.map((mode) => [mode, `minesweeper.modes.${mode}` as const])),
      ...Object.fromEntries(
        PRESET_NAMES.map((name) => [name, `minesweeper.presets.${name}` as const]),
      ),
      [sizeName(PRESETS.first)]: 'minesweeper.presets.first',
    },
    scoreText: (ms) => phrase<Key>('minesweeper.seconds', { seconds: inSeconds(ms) }),
  },
  overview: {
    rows: [['ready'], ['playing'], ['won', 'lost']],
    detours: ['paused', 'choosing', 'learning', 'replaying'],
  },
  companionOverview: { rows: [['new'], ['flag', 'blank', 'boom']] },
  // The cell chart, following the last cell that was touched.
  companion: {
    machine: cellMachine,
    events: [{ type: 'flag' }, { type: 'open', mine: false }, { type: 'open', mine: true }],
    firstPart: ({ context }) => context.lastCell,
    partTouchedBy: ({ cell }) => (typeof cell === 'number' ? cell : undefined),
    stateOf: ({ context }, cell) => context.board.cells[cell] ?? 'new',
    nameOf: ({ context: { board } }, cell) =>
      `row ${Math.floor(cell / board.width) + 1}, column ${(cell % board.width) + 1}`,
  },
});

/** The buttons that lead to what random presses would seldom find. A cell is tapped for `null`. */
import { messages as memoryMessages } from '../../../src/games/memory-grid/messages.ts';
import { messages as minesMessages } from '../../../src/games/minesweeper/messages.ts';
import { commonMessages } from '../../../src/locales/messages.ts';
import { Finger, centreOf, isInReach } from './hands.ts';
import { stuck, wait } from './kiosk.ts';

const [memory, mines, common] = [memoryMessages.en, minesMessages.en, commonMessages.en];
const classic = [mines.title, mines.board, mines.modes.classic];
const again = [common.pause, mines.newGame, mines.newGame, null, mines.hint];

export const ERRANDS: (string | null)[][] = [
  [memory.title, memory.modes.adaptive],
  [...classic, mines.presets.beginner],
  // So dense that the first hint is often a guess.
  [
    ...classic,
    mines.custom,
    '+1',
    '+20',
    common.play,
    null,
    mines.hint,
    ...again,
    ...again,
    ...again,
  ],
];

/** Leaves the solver's worker idle, with its listeners. A cancelled search leaves none. */
export const DEAL_A_BOARD = [mines.title, null];

/** From the menu of a new visit. */
export async function runErrand(
  steps: (string | null)[],
  look: () => Promise<void>,
): Promise<void> {
  for (const name of steps) {
    await wait(600);
    const cells = document.querySelectorAll('[data-game] [role="gridcell"]');
    const target =
      name === null
        ? cells[cells.length >> 1]
        : [...document.querySelectorAll('button')].find(
            (button) =>
              `${button.ariaLabel} ${button.textContent}`.includes(name) && isInReach(button),
          );
    new Finger(centreOf(target ?? stuck(`“${name}” is not in reach`))).lift();
    await look();
  }
}

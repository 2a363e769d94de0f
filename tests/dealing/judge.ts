import type { DealRequest } from '../../machines/games/minesweeper/deal.ts';
import {
  createField,
  restart,
  spotAt,
  type Field,
} from '../../machines/games/minesweeper/dealing/field.ts';
import { sizeOfLayout } from '../../machines/games/minesweeper/layout.ts';
import { explain } from '../../machines/games/minesweeper/solver/explain.ts';
import { REASONINGS, type Reasoning } from '../../machines/games/minesweeper/solver/proof.ts';
import { play } from '../solver/play.ts';
import { cellsMarked } from '../support/minesweeper.ts';

/**
 * The hardest hint that it takes to clear the board, or nothing if hints do not clear it. They come
 * from the exact solver, which shares no code with the dealer and sees only what a player sees.
 */
export function hardestHint(
  layout: readonly string[],
  [row, column]: DealRequest['start'],
): Reasoning | undefined {
  const game = play(layout);
  game.open(row * layout[0].length + column);
  let hardest = 0;
  while (!game.isCleared()) {
    const hint = explain(game.view(), game.mineCount);
    if (!hint) return undefined;
    hardest = Math.max(hardest, REASONINGS.indexOf(hint.reasoning));
    for (const cell of hint.steps.at(-1)?.cells ?? []) {
      if (game.isMine(cell)) throw new Error(`A hint calls the mine at ${cell} safe.`);
      game.open(cell);
    }
  }
  return REASONINGS[hardest];
}

/** A given board, ready for the dealer’s own reasoning. */
export function fieldOf(layout: readonly string[], start: DealRequest['start']): Field {
  const size = sizeOfLayout(layout);
  const field = createField({ ...size, start, seed: 0 });
  for (const cell of cellsMarked(layout, '*')) {
    field.isMine[spotAt(field.stride, Math.floor(cell / size.width), cell % size.width)] = 1;
  }
  restart(field);
  return field;
}

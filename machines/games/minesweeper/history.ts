/** What can be read from the moves of a game. */
import { allCells } from '../../grid.ts';
import { boardOf, layoutOf, type Board } from './board.ts';
import { cellTable } from './cell-chart.ts';
import type { Layout } from './layout.ts';
import { afterMove } from './moves.ts';
import { positionOf, type Questions } from './questions.ts';
import type { SavedMove } from './save.ts';

export interface Recording {
  layout: Layout;
  moves: readonly SavedMove[];
}

interface Game {
  board: Board;
  moves: readonly SavedMove[];
}

export function recordingOf({ board, moves }: Game): Recording {
  return { layout: layoutOf(board), moves };
}

export function boardAfter({ layout, moves }: Recording, played = moves.length): Board {
  return moves
    .slice(0, played)
    .reduce((before, [kind, cell]) => afterMove(cellTable, before, kind, cell), boardOf(layout));
}

export function firstOpened({ moves }: Game): number {
  return moves.find(([kind]) => kind === 'open')?.[1] ?? 0;
}

/** How many moves opened something. */
export function countDigs(moves: readonly SavedMove[]): number {
  return moves.filter(([kind]) => kind !== 'flag').length;
}

/** Whether the latest move was the first dig. A win by it is luck alone. */
export function isAtFirstDig({ moves }: Game): boolean {
  return moves.findIndex(([kind]) => kind === 'open') === moves.length - 1;
}

/** What the player saw before the last move, and the mines that it set off. */
export function lastMistake(game: Game): Questions['judge'] {
  const before = boardAfter(recordingOf(game), game.moves.length - 1);
  const cells = allCells(before).filter(
    (cell) => game.board.cells[cell] === 'boom' && before.cells[cell] !== 'boom',
  );
  return { ...positionOf(before, game.moves.at(-1)?.[1] ?? 0), cells };
}

/** Turns what the player does to a cell into a move. The chart decides whether the move counts. */
import type { Board } from '../../../machines/games/minesweeper/board.ts';
import type { Tool } from '../../../machines/games/minesweeper/context.ts';
import type { Move } from '../../../machines/games/minesweeper/moves.ts';
import type { Mark } from './teaching/marks.ts';

export function otherTool(tool: Tool): Tool {
  return tool === 'dig' ? 'flag' : 'dig';
}

/** What decides the meaning of a press. */
interface Table {
  board: Board;
  tool: Tool;
  /** The marks of the hint that shows. */
  hinted?: ReadonlyMap<number, Mark>;
}

/** On a number either tool chords, and on a hint's mark either does what the hint says. */
function moveWith(tool: Tool, { board, hinted }: Table, cell: number): Move {
  const [state, mark] = [board.cells[cell], hinted?.get(cell)];
  if (state === 'blank') return { type: 'cell.chord', cell };
  if (mark === 'safe') return { type: state === 'flag' ? 'cell.flag' : 'cell.open', cell };
  const isShownMine = state === 'new' && (mark === 'mine' || mark === 'known');
  return { type: tool === 'flag' || isShownMine ? 'cell.flag' : 'cell.open', cell };
}

/** The props of `Board` that answer a press. */
type Controls = Record<'ontap' | 'onhold' | 'onflag' | 'onmiddle', (cell: number) => void> &
  Record<'canHold' | 'canUndoHold', (cell: number) => boolean>;

/** A board's controls, which are the same in the game and in the lesson. */
export function controlsFor(
  read: () => Table,
  can: (move: Move) => boolean,
  send: (move: Move) => void,
): Controls {
  const isOpen = (cell: number): boolean => read().board.cells[cell] === 'blank';
  const holdMove = (cell: number): Move => moveWith(otherTool(read().tool), read(), cell);
  return {
    ontap(cell): void {
      send(moveWith(read().tool, read(), cell));
    },
    canHold: (cell) => !isOpen(cell) && can(holdMove(cell)),
    // With Flag selected, or on a tick, a second hold would dig.
    canUndoHold: (cell) =>
      !isOpen(cell) && read().tool === 'dig' && read().hinted?.get(cell) !== 'safe',
    onhold(cell): void {
      send(holdMove(cell));
    },
    onflag(cell): void {
      if (!isOpen(cell)) send(moveWith('flag', read(), cell));
    },
    onmiddle(cell): void {
      send({ type: 'cell.chord', cell });
    },
  };
}

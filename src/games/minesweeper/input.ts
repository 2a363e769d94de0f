/** Turns what the player does to a cell into a move. The chart decides whether the move counts. */
import type { Board } from '../../../machines/games/minesweeper/board.ts';
import type { Move } from '../../../machines/games/minesweeper/chart.ts';
import type { Tool } from '../../../machines/games/minesweeper/context.ts';

export function otherTool(tool: Tool): Tool {
  return tool === 'dig' ? 'flag' : 'dig';
}

/** On a number, either tool chords. */
export function moveWith(tool: Tool, board: Board, cell: number): Move {
  if (board.cells[cell] === 'blank') return { type: 'cell.chord', cell };
  return { type: tool === 'dig' ? 'cell.open' : 'cell.flag', cell };
}

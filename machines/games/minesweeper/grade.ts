import { flood } from '../../grid.ts';
import { MINE, boardOf, isEverySafeCellOpen } from './board.ts';
import type { Layout } from './layout.ts';
import { positionOf, type Grade } from './questions.ts';
import { explain } from './solver/explain.ts';
import { REASONINGS } from './solver/proof.ts';

/** Clears a board by the simplest proofs, and names the hardest of them. */
export function gradeBoard(layout: Layout, start: number): Grade {
  const covered = boardOf(layout);
  if (covered.contents[start] === MINE) return 'guess';
  // Not through the cell chart's table, which would bring XState into the worker.
  const cells = [...covered.cells];
  const board = { ...covered, cells };
  const uncover = (safe: number[]): void => {
    flood(board, safe, (cell) => {
      const spreads = cells[cell] === 'new' && board.contents[cell] === 0;
      cells[cell] = 'blank';
      return spreads;
    });
  };

  let hardest = 0;
  uncover([start]);
  while (!isEverySafeCellOpen(board)) {
    const proof = explain(positionOf(board, start).view, board.mines);
    if (!proof) return 'guess';
    hardest = Math.max(hardest, REASONINGS.indexOf(proof.reasoning));
    uncover([proof.safe, ...(proof.steps.at(-1)?.cells ?? [])]);
  }
  return REASONINGS[hardest] ?? 'guess';
}

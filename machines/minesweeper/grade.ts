import { MINE, boardOf, isEverySafeCellOpen } from './board.ts';
import { cellTable } from './cell-table.ts';
import type { Layout } from './layout.ts';
import { open } from './moves.ts';
import { positionOf, type Grade } from './questions.ts';
import { explain } from './solver/explain.ts';
import { REASONINGS } from './solver/proof.ts';

/** Clears a board by the simplest proofs, and names the hardest of them. */
export function gradeBoard(layout: Layout, start: number): Grade {
  let board = open(cellTable, boardOf(layout), [start]);
  if (board.contents[start] === MINE) return 'guess';
  let hardest = 0;
  while (!isEverySafeCellOpen(board)) {
    const proof = explain(positionOf(board, start).view, board.mines);
    if (!proof) return 'guess';
    hardest = Math.max(hardest, REASONINGS.indexOf(proof.reasoning));
    board = open(cellTable, board, proof.steps.at(-1)?.cells ?? [proof.safe]);
  }
  return REASONINGS[hardest] ?? 'guess';
}

/** How far a player has got with a step of a proof. */
import { isMarked, type CellState } from '../board.ts';
import type { Step } from '../solver/proof.ts';

/** The step's cells that are still to be opened, or flagged. */
export function cellsLeft({ finds, cells }: Step, states: readonly CellState[]): number[] {
  return cells.filter((cell) =>
    finds === 'safe' ? states[cell] !== 'blank' : !isMarked(states[cell]),
  );
}

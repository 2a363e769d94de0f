/** The steps of a proof, as a player follows them. */
import { isMarked, type CellState } from '../board.ts';
import { ascending } from '../solver/lists.ts';
import type { Step } from '../solver/proof.ts';

const MOST_STEPS_SPELT_OUT = 4;

/**
 * A proof by the mine count must first show nearly every mine on the board. In a long proof, all
 * the mines that single clues show become one step. It can go first: those lean on no other step.
 */
export function abridged(steps: readonly Step[]): readonly Step[] {
  const plain = steps.filter(({ reasoning, finds }) => reasoning === 'single' && finds === 'mines');
  if (steps.length <= MOST_STEPS_SPELT_OUT || plain.length < 2) return steps;
  const all = (key: 'clues' | 'knownMines' | 'cells'): number[] =>
    ascending(new Set(plain.flatMap((step) => step[key])));
  const merged: Step = {
    reasoning: 'single',
    clues: all('clues'),
    knownMines: all('knownMines'),
    finds: 'mines',
    cells: all('cells'),
  };
  return [merged, ...steps.filter((step) => !plain.includes(step))];
}

/** The step's cells that are still to be opened, or flagged. */
export function cellsLeft({ finds, cells }: Step, states: readonly CellState[]): number[] {
  return cells.filter((cell) =>
    finds === 'safe' ? states[cell] !== 'blank' : !isMarked(states[cell]),
  );
}

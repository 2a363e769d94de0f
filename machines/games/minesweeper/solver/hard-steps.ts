/**
 * Explains a cell that takes three clues or more, or the total of mines.
 *
 * The exact search says that the cell is certain, but not why. So the search is run again on fewer
 * and fewer clues, keeping the nearest, until none can be dropped. The same is then done with the
 * mines that earlier steps found. What remains is the reason.
 */
import type { Spend } from './budget.ts';
import type { Lemmas } from './lemmas.ts';
import { ascending, minimal, sortedBy } from './lists.ts';
import { distance, withMines, type Clue, type Position } from './position.ts';
import type { Step } from './proof.ts';
import { settle } from './settle.ts';
import { sweep } from './sweep.ts';

export interface Claim {
  cell: number;
  finds: Step['finds'];
  reasoning: 'group' | 'count';
}

/** The step that proves a claim, which must be true. It needs every clue and mine that it names. */
export function hardStep(
  position: Position,
  lemmas: Lemmas,
  { cell, finds, reasoning }: Claim,
  spend: Spend,
): Step {
  const usesCount = reasoning === 'count';
  const settledIn = ({ clues, total }: Position): number[] => {
    if (usesCount) spend(total.cells.length);
    return settle(sweep(clues, spend), usesCount ? total : undefined)[finds];
  };

  const informed = withMines(position, lemmas.keys());
  const nearestFirst = sortedBy(informed.clues, (clue) => distance(position, clue.cell, cell));
  const suffice = (clues: Clue[]): boolean => settledIn({ ...informed, clues }).includes(cell);
  const read = ascending(minimal(nearestFirst, suffice).map((clue) => clue.cell));

  const narrowed = {
    ...position,
    clues: position.clues.filter((clue) => read.includes(clue.cell)),
  };
  const tallies = usesCount ? [position.total] : narrowed.clues;
  const inSight = new Set(tallies.flatMap(({ cells }) => cells.filter((each) => lemmas.has(each))));
  const shown = minimal(
    sortedBy(inSight, (mine) => lemmas.get(mine)?.[0]?.length ?? 0),
    (mines) => settledIn(withMines(narrowed, mines)).includes(cell),
  );
  return {
    reasoning,
    clues: read,
    knownMines: ascending(new Set([...tallies.flatMap(({ known }) => known), ...shown])),
    finds,
    cells: settledIn(withMines(narrowed, shown)),
  };
}

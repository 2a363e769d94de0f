/**
 * The steps that read three clues or more, or the total of mines. The exact search says which cells
 * are settled. Running it again on fewer clues, and then with fewer known mines, finds out why.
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

/** A step for a true claim, from which no clue and no known mine can be taken. */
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

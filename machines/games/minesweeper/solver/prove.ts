/**
 * Finds the proof that a person would find easiest.
 *
 * It tries single clues, then pairs, then larger groups, then the total of mines, and stops at the
 * first kind that works. Of the proofs of that kind it takes the one with the fewest steps, then
 * the fewest clues, then the nearest cell. Every step but the last finds mines, so any step can be
 * shown on a board with only mines marked on it.
 */
import { createBudget, unlessTooHard } from './budget.ts';
import { hardStep } from './hard-steps.ts';
import { chainTo } from './lemmas.ts';
import { sortedBy } from './lists.ts';
import { distance, withMines, type Position } from './position.ts';
import type { Proof, Step } from './proof.ts';
import { settle } from './settle.ts';
import { deduceByPairs, deduceBySingles, type Deductions } from './simple-steps.ts';
import { sweep } from './sweep.ts';

export interface Goal {
  finds: Step['finds'];
  /** The cells worth proving. Any, if left out. */
  among?: readonly number[];
  /** Of equally simple proofs, the one nearest this cell wins. */
  near?: number;
}

/** Each hard step takes many searches, so only this many are compared. */
const HARD_STEPS_COMPARED = 6;

export function cluesOf(steps: readonly Step[]): Set<number> {
  return new Set(steps.flatMap(({ clues }) => clues));
}

/** A proof by single clues and pairs, if there is one. */
export function proveSimply(position: Position, goal: Goal): Proof | undefined {
  return (
    simplest(position, goal, deduceBySingles(position)) ??
    simplest(position, goal, deduceByPairs(position))
  );
}

export function prove(position: Position, goal: Goal): Proof | undefined {
  return proveSimply(position, goal) ?? proveBySearch(position, goal);
}

function proveBySearch(position: Position, goal: Goal): Proof | undefined {
  const { finds } = goal;
  const { lemmas } = deduceByPairs(position);
  const { clues, total } = withMines(position, lemmas.keys());
  const spend = createBudget();
  const swept = sweep(clues, spend);

  for (const reasoning of ['group', 'count'] as const) {
    const settled = settle(swept, reasoning === 'count' ? total : undefined)[finds];
    const steps: Step[] = [];
    for (const cell of wanted(position, goal, settled)) {
      if (steps.some(({ cells }) => cells.includes(cell))) continue;
      const search = (): Step => hardStep(position, lemmas, { cell, finds, reasoning }, spend);
      const step = steps.length ? unlessTooHard(search) : search();
      if (!step || steps.push(step) === HARD_STEPS_COMPARED) break;
    }
    if (steps.length) return simplest(position, goal, { lemmas, steps });
  }
  return undefined;
}

/** Those of `cells` that the goal asks for, the nearest first. */
function wanted(position: Position, { among, near = 0 }: Goal, cells: number[]): number[] {
  return sortedBy(
    cells.filter((cell) => among?.includes(cell) ?? true),
    (cell) => distance(position, cell, near),
  );
}

function simplest(
  position: Position,
  goal: Goal,
  { lemmas, steps }: Deductions,
): Proof | undefined {
  const { finds, near = 0 } = goal;
  const proofs = steps.flatMap((step): Proof[] => {
    const [cell] = step.finds === finds ? wanted(position, goal, step.cells) : [];
    return cell === undefined ? [] : [{ cell, steps: chainTo(step, lemmas) }];
  });
  return proofs.sort(
    (a, b) =>
      a.steps.length - b.steps.length ||
      cluesOf(a.steps).size - cluesOf(b.steps).size ||
      distance(position, a.cell, near) - distance(position, b.cell, near),
  )[0];
}

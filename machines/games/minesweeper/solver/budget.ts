/** Solving Minesweeper exactly can take exponential time, so every search has a limit. */
import { SearchBudgetError } from '../errors.ts';

/** Counted in steps and not in time, so that every device answers the same views. */
export const SEARCH_STEPS = 10_000_000;

/** Takes steps from a budget, and throws when there are none left. */
export type Spend = (steps: number) => void;

export function createBudget(limit = SEARCH_STEPS): Spend {
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent > limit) throw new SearchBudgetError(`This view needs over ${limit} search steps.`);
  };
}

/** Runs an optional search. Gives undefined if it runs out of steps. */
export function unlessTooHard<Answer>(search: () => Answer): Answer | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof SearchBudgetError) return undefined;
    throw error;
  }
}

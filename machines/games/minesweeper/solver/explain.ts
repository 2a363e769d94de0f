/** The public form of a proof: one safe cell, the clues that show it, and how hard that is. */
import { createBudget, SEARCH_STEPS, unlessTooHard } from './budget.ts';
import { ascending } from './lists.ts';
import { readView } from './position.ts';
import { REASONINGS, type Reasoning, type Step, type View } from './proof.ts';
import { cluesOf, prove } from './prove.ts';
import { settle } from './settle.ts';
import { sweep } from './sweep.ts';

export interface Explanation {
  safe: number;
  /** The open cells that together prove it, those of every step included. */
  clues: number[];
  usesMineCount: boolean;
  /** The hardest among the steps. */
  reasoning: Reasoning;
  steps: Step[];
}

/** What may be spent on checking that the whole view is possible. */
const CHECKING_STEPS = SEARCH_STEPS / 100;

/** The simplest proof that some cell is safe, or nothing if no cell is provably safe. */
export function explain(view: View, mineCount: number): Explanation | undefined {
  const position = readView(view, mineCount);
  // A simple proof reads few clues, and would not notice that the rest of the view is impossible.
  unlessTooHard(() => settle(sweep(position.clues, createBudget(CHECKING_STEPS)), position.total));

  const proof = prove(position, { finds: 'safe' });
  if (!proof) return undefined;
  const { cell: safe, steps } = proof;
  const reasoning =
    REASONINGS.findLast((each) => steps.some((step) => step.reasoning === each)) ?? 'single';
  const clues = ascending(cluesOf(steps));
  return { safe, clues, usesMineCount: reasoning === 'count', reasoning, steps };
}

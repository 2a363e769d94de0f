/**
 * A cell is often safe only because certain others are mines, and a hint must show those first. A
 * _lemma_ is the proof of one such mine.
 *
 * Given a final step, `chainTo` picks a lemma for each mine that it relies on, greedily taking the
 * one with the fewest new steps for each mine shown. It then drops any step that the rest can do
 * without.
 */
import { lowest, sortedBy } from './lists.ts';
import type { Step } from './proof.ts';

/** For each mine shown so far, the chains of steps that end by showing it. */
export type Lemmas = Map<number, Step[][]>;

/** `last`, after the steps that show its known mines. A mine with no lemma is taken as given. */
export function chainTo(last: Step, lemmas: Lemmas): Step[] {
  const wanted = new Set(last.knownMines.filter((mine) => lemmas.has(mine)));
  const chosen = new Set<Step>();
  const stepsPerMine = (chain: Step[]): number => {
    const added = chain.filter((step) => !chosen.has(step));
    const shown = added.flatMap(({ cells }) => cells.filter((cell) => wanted.has(cell)));
    return added.length / new Set(shown).size;
  };

  // Mines with few lemmas to choose from go first, since their steps may show the others as well.
  for (const mine of sortedBy(wanted, (each) => lemmas.get(each)?.length ?? 0)) {
    if (!wanted.has(mine)) continue;
    for (const step of lowest(lemmas.get(mine) ?? [], stepsPerMine) ?? []) {
      chosen.add(step);
      for (const cell of step.cells) wanted.delete(cell);
    }
  }

  let chain = [...chosen, last];
  for (const step of [...chosen].reverse()) {
    const shorter = chain.filter((other) => other !== step);
    const isMissed = (mine: number): boolean => lemmas.has(mine) && !isShownInTime(mine, shorter);
    if (!step.cells.some(isMissed)) chain = shorter;
  }
  return chain;
}

function isShownInTime(mine: number, chain: readonly Step[]): boolean {
  for (const { knownMines, cells } of chain) {
    if (knownMines.includes(mine)) return false;
    if (cells.includes(mine)) return true;
  }
  return true;
}

/**
 * Deduces from many clues at once, or from the total of mines, when deduce.ts is stuck.
 *
 * It tries, by backtracking, every way to put mines on the _frontier_: the covered cells that touch
 * a clue. A cell is proved if every way that fits the clues agrees with the real board there. To
 * use the total, it keeps only the ways that leave a possible number of mines for the other covered
 * cells.
 *
 * It gives up on a long frontier. That may reject a good board, but never mislabels one: the total
 * is used only after a complete search has shown that the clues alone are not enough.
 */
import type { Reasoning } from '../solver/proof.ts';
import { COVERED, settle, STUCK, type Field } from './field.ts';
import { deduce } from './deduce.ts';

/** A set of frontier cells is the bits of one small integer. */
const MAX_FRONTIER = 30;
const MAX_STEPS = 1000;

/** How many of a clue's covered neighbours are still to be called safe, and how many mines. */
type Quota = [safe: number, mines: number];

/** Each frontier cell with the quotas of the clues that it touches, unless there are too many. */
function frontierOf({ states, offsets, isMine }: Field): Map<number, Quota[]> | undefined {
  const frontier = new Map<number, Quota[]>();
  for (let clue = states.indexOf(STUCK); clue > 0; clue = states.indexOf(STUCK, clue + 1)) {
    const quota: Quota = [0, 0];
    for (const offset of offsets) {
      const spot = clue + offset;
      if (states[spot] !== COVERED) continue;
      quota[isMine[spot] ? 1 : 0]++;
      if (!frontier.get(spot)?.push(quota)) frontier.set(spot, [quota]);
    }
    if (frontier.size > MAX_FRONTIER) return undefined;
  }
  return frontier;
}

/** Settles what it can prove on a stuck field, and gives the reasoning that it needed. */
function search(field: Field): Reasoning | undefined {
  const frontier = frontierOf(field);
  if (!frontier) return undefined;
  const { isMine, states, coveredMines, coveredSafe } = field;
  const spots = [...frontier.keys()];
  const quotas = [...frontier.values()];
  const beyond = coveredMines + coveredSafe - spots.length;
  const lastStep = field.steps + MAX_STEPS;
  // The frontier cells on which some way differs from the real board, as bits: among all the ways,
  // and among those that fit the total. `beyond` is false if the cells beyond it must all be safe.
  const doubted = { byClues: 0, byCount: 0, beyond: beyond === 0 };

  // Tries both values for frontier cell `index`. `untrue` marks the earlier choices that are wrong.
  const extend = (index: number, minesLeft: number, untrue: number): void => {
    const touched = quotas[index];
    if (!touched) {
      doubted.byClues |= untrue;
      if (minesLeft < 0 || minesLeft > beyond) return;
      doubted.byCount |= untrue;
      doubted.beyond ||= minesLeft > 0;
    } else if (field.steps++ < lastStep) {
      for (const mine of [0, 1] as const) {
        if (touched.some((quota) => quota[mine] === 0)) continue;
        for (const quota of touched) quota[mine]--;
        const isTrue = isMine[spots[index] ?? 0] === mine;
        extend(index + 1, minesLeft - mine, isTrue ? untrue : untrue | (1 << index));
        for (const quota of touched) quota[mine]++;
      }
    }
  };
  extend(0, coveredMines, 0);
  if (field.steps > lastStep) return undefined;

  const undoubted = (doubts: number): number[] => spots.filter((_, at) => !(doubts & (1 << at)));
  let proved = undoubted(doubted.byClues);
  const reasoning = proved.length > 0 ? 'group' : 'count';
  if (reasoning === 'count') {
    proved = doubted.beyond
      ? undoubted(doubted.byCount)
      : field.candidates.filter((spot) => states[spot] === COVERED && !frontier.has(spot));
  }
  for (const spot of proved) settle(field, spot);
  return proved.length > 0 ? reasoning : undefined;
}

/** Like `deduce`, but with any reasoning. */
export function deduceAndSearch(field: Field): Reasoning | undefined {
  let hardest: Reasoning | undefined;
  for (;;) {
    const simple = deduce(field);
    if (simple) return hardest ?? simple;
    const reasoning = search(field);
    if (!reasoning) return undefined;
    if (hardest !== 'count') hardest = reasoning;
  }
}

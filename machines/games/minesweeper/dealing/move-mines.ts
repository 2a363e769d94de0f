/**
 * Repairs a board on which play is stuck, for sizes where hardly any random board passes.
 *
 * It swaps a covered cell beside a stuck clue with a covered cell of the other kind, which changes
 * that clue. A deduction in deduce.ts never depends on a cell that it leaves covered, so play can
 * go on without a restart. Swapping fails only in the last few cells, or behind a wall of mines.
 * Then a known mine has to move, and play starts again.
 */
import type { Random } from '../../../random.ts';
import { COVERED, restart, STUCK, swap, type Field } from './field.ts';
import { deduce } from './deduce.ts';

/** How many exchanges in a row may open nothing, before a known mine is moved. */
const MAX_FRUITLESS_SWAPS = 12;

/** A random spot among those that fit. It shuffles only until it meets one. */
function pick(field: Field, random: Random, fits: (spot: number) => boolean): number | undefined {
  const { candidates } = field;
  for (let last = candidates.length - 1; last >= 0; last--) {
    const index = random(0, last);
    const spot = candidates[index] ?? 0;
    candidates[index] = candidates[last] ?? 0;
    candidates[last] = spot;
    field.steps++;
    if (fits(spot)) return spot;
  }
  return undefined;
}

function touches({ offsets, states }: Field, spot: number, state: number): boolean {
  return offsets.some((offset) => states[spot + offset] === state);
}

/** Exchanges a cell beside a stuck clue with a covered cell of the other kind, if there is one. */
function moveCovered(field: Field, random: Random): boolean {
  const { states, isMine } = field;
  const isCovered = (spot: number): boolean => states[spot] === COVERED;
  const near = pick(field, random, (spot) => isCovered(spot) && touches(field, spot, STUCK));
  const far = near && pick(field, random, (at) => isCovered(at) && isMine[at] !== isMine[near]);
  if (far) swap(field, near, far);
  return Boolean(far);
}

/** Moves a known mine onto a covered cell. It prefers one beside covered cells, to open a way in. */
function moveKnown(field: Field, random: Random): void {
  const { states, isMine, masks } = field;
  const mine =
    pick(field, random, (spot) => !!isMine[spot] && states[spot] !== COVERED && !!masks[spot]) ??
    pick(field, random, (spot) => !!isMine[spot]);
  const safe = pick(field, random, (spot) => !isMine[spot] && states[spot] === COVERED);
  if (mine && safe) swap(field, mine, safe);
}

/** Moves mines on a stuck field, and restarts it. The caller must play it to see if it passes. */
export function moveMines(field: Field, random: Random): void {
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_SWAPS && moveCovered(field, random);) {
    const before = field.coveredSafe;
    if (deduce(field)) {
      restart(field);
      return;
    }
    fruitless = field.coveredSafe < before ? 0 : fruitless + 1;
  }
  moveKnown(field, random);
  restart(field);
}

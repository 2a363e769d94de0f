/**
 * Plays a field as far as it can, reading one or two clues at a time. The dealer knows where the
 * mines are, so it need not count them: it only asks whether a player could have worked them out.
 *
 * - One clue settles its covered neighbours exactly when they are all safe or all mines.
 * - Two clues settle the cells that only one of them touches exactly when those are all mines for
 *   one and all safe for the other, for only then do the clues differ by as much as they can.
 *   Nothing else follows from two clues.
 *
 * Knowing more never spoils a deduction, so their order does not matter. Each kind is tried only
 * when the simpler kinds are stuck, and so the hardest one used is one that the board needs.
 */
import type { Reasoning } from '../solver/proof.ts';
import {
  CHANGED,
  DIRECTIONS,
  DONE,
  MINE_BITS,
  SAFE_BITS,
  settle,
  STUCK,
  UNPAIRED,
  type Field,
} from './field.ts';

/** The mask of a cell's neighbours that do not touch the cell so many rows and columns away. */
function maskApartFrom(rows: number, columns: number): number {
  return DIRECTIONS.reduce((mask, [row, column], direction) => {
    const isApart = Math.abs(row - rows) > 1 || Math.abs(column - columns) > 1;
    return isApart ? mask | (0x101 << direction) : mask;
  }, 0);
}

/** Each place where an overlapping clue may lie, with masks of the cells that only one touches. */
const PARTNERS = Array.from({ length: 25 }, (_, index) => {
  const rows = Math.floor(index / 5) - 2;
  const columns = (index % 5) - 2;
  return {
    rows,
    columns,
    ours: maskApartFrom(rows, columns),
    theirs: maskApartFrom(-rows, -columns),
  };
});

/** Settles the clue's neighbour for each bit that is set in `mask`. */
function settleAround(field: Field, clue: number, mask: number): void {
  for (let left = mask; left; left &= left - 1) {
    const direction = (31 - Math.clz32(left & -left)) & 7;
    settle(field, clue + (field.offsets[direction] ?? 0));
  }
}

function readSingles(field: Field): void {
  const { changed, unpaired, states, masks } = field;
  for (let clue = changed.pop(); clue; clue = changed.pop()) {
    const mask = masks[clue] ?? 0;
    if (mask & SAFE_BITS && mask & MINE_BITS) {
      states[clue] = UNPAIRED;
      unpaired.push(clue);
    } else {
      states[clue] = DONE;
      settleAround(field, clue, mask);
    }
  }
}

/** Says whether it found two clues that settle something. */
function readPair(field: Field): boolean {
  const { unpaired, states, masks, stride } = field;
  for (let clue = unpaired.pop(); clue; clue = unpaired.pop()) {
    if (states[clue] !== UNPAIRED) continue;
    field.steps += 2;
    for (const { rows, columns, ours, theirs } of PARTNERS) {
      const partner = clue + rows * stride + columns;
      if ((states[partner] ?? 0) < CHANGED) continue;
      const ourOwn = (masks[clue] ?? 0) & ours;
      const theirOwn = (masks[partner] ?? 0) & theirs;
      const weHaveTheMines = !(ourOwn & SAFE_BITS || theirOwn & MINE_BITS);
      const theyHaveTheMines = !(ourOwn & MINE_BITS || theirOwn & SAFE_BITS);
      if (weHaveTheMines === theyHaveTheMines) continue;
      // It has more partners to be compared with.
      unpaired.push(clue);
      settleAround(field, clue, ourOwn);
      settleAround(field, partner, theirOwn);
      return true;
    }
    states[clue] = STUCK;
  }
  return false;
}

/** Carries on from where the field stands. Gives the hardest reasoning used, or nothing if stuck. */
export function deduce(field: Field): Reasoning | undefined {
  for (let hardest: Reasoning = 'single'; ; hardest = 'pair') {
    readSingles(field);
    if (field.coveredSafe === 0) return hardest;
    if (!readPair(field)) return undefined;
  }
}

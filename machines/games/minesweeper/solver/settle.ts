/**
 * Reads the certain cells off the graph that `sweep` built.
 *
 * It first keeps the totals of mines that leave a possible number for the interior. It then walks
 * the graph backwards, marking the moves that lie on a path to such a total. A box is safe if none
 * of those moves puts a mine in it, and all mines if every one fills it. Sets of totals are the
 * bits of a bigint, so nothing is ever rounded.
 */
import { ascending } from './lists.ts';
import { wrongMineCount, type Tally } from './position.ts';
import type { Sweep } from './sweep.ts';

export interface Settled {
  safe: number[];
  mines: number[];
}

/** The undecided cells that no clue touches. */
export function interiorOf({ decided, layers }: Sweep, total: Tally): number[] {
  const frontier = new Set(layers.flatMap(({ cells }) => cells));
  return total.cells.filter((cell) => !decided.has(cell) && !frontier.has(cell));
}

/** Without `total`, the board may hold any number of mines. */
export function settle(swept: Sweep, total?: Tally): Settled {
  const { decided, layers, last } = swept;
  const safe: number[] = [];
  const mines: number[] = [];
  for (const [cell, isMine] of decided) (isMine ? mines : safe).push(cell);

  last.viable = last.laid;
  if (total) {
    const interior = interiorOf(swept, total);
    // The bits for the mines laid so far if the interior has none, and if it is all mines.
    const ifEmpty = 1n << BigInt(total.mines);
    const ifFull = ifEmpty >> BigInt(interior.length);
    last.viable &= 2n * ifEmpty - (ifFull || 1n);
    if (!last.viable) throw wrongMineCount(total.mines + total.known.length);
    for (const cell of interior) {
      if (last.viable === ifEmpty) safe.push(cell);
      if (last.viable === ifFull) mines.push(cell);
    }
  }

  for (const { cells, moves } of layers.toReversed()) {
    let canHoldMine = false;
    let canHoldSafe = false;
    for (const { from } of moves) from.viable = 0n;
    for (const move of moves) {
      const viable = move.from.laid & (move.to.viable >> BigInt(move.mines));
      if (!viable) continue;
      move.from.viable |= viable;
      canHoldMine ||= move.mines > 0;
      canHoldSafe ||= move.mines < cells.length;
    }
    if (!canHoldMine) safe.push(...cells);
    if (!canHoldSafe) mines.push(...cells);
  }
  return { safe: ascending(safe), mines: ascending(mines) };
}

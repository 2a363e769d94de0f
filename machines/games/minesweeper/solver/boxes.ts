/**
 * Groups the cells for the search, and chooses the order in which it visits them.
 *
 * Cells that touch the same clues are interchangeable. They form a _box_, and the search asks only
 * how many mines each box holds. The search's cost grows with the number of clues that it has begun
 * but not finished, so the order is greedy: next comes the box that begins the fewest new clues,
 * and does the most to finish others.
 */
import type { Spend } from './budget.ts';
import { addTo, lowest } from './lists.ts';
import { cluesByCell, type Clue } from './position.ts';

export interface Box {
  cells: number[];
  clues: Clue[];
}

export function orderedBoxes(clues: readonly Clue[], spend: Spend): Box[] {
  const boxes = new Map<string, Box>();
  for (const [cell, touching] of cluesByCell(clues)) {
    const key = touching.map((clue) => clue.cell).join();
    const box = boxes.get(key) ?? { cells: [], clues: touching };
    box.cells.push(cell);
    boxes.set(key, box);
  }
  const waiting = new Map<Clue, Box[]>();
  for (const box of boxes.values()) for (const clue of box.clues) addTo(waiting, clue, box);

  const begun = new Set<Clue>();
  const cost = (box: Box): number =>
    box.clues.reduce(
      (sum, clue) => sum + (begun.has(clue) ? 0 : 1) - 1 / (waiting.get(clue)?.length ?? 1),
      0,
    );

  const order = new Set<Box>();
  for (const first of boxes.values()) {
    if (order.has(first)) continue;
    // Boxes that share a clue with one already placed. When none is left, a new group begins.
    const inReach = new Set<Box>();
    for (let box: Box | undefined = first; box; box = lowest(inReach, cost)) {
      order.add(box);
      inReach.delete(box);
      for (const clue of box.clues) {
        const rest = waiting.get(clue)?.filter((other) => other !== box) ?? [];
        waiting.set(clue, rest);
        begun.add(clue);
        for (const other of rest) inReach.add(other);
      }
      spend(inReach.size);
    }
  }
  return [...order];
}

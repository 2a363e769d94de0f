import { cluesByCell, contradiction, isPossible, type Clue } from './position.ts';

export interface Propagated {
  /** For each decided cell, whether it is a mine. */
  decided: Map<number, boolean>;
  /** What the clues still say about the other cells. */
  clues: Clue[];
}

/** Decides all that one clue at a time can, which breaks a long frontier into short ones. */
export function propagate(given: readonly Clue[]): Propagated {
  const clues = given.map((clue) => ({ ...clue }));
  const touching = cluesByCell(clues);
  const decided = new Map<number, boolean>();
  const queue = [...clues];
  for (const { cells, mines } of queue) {
    if (mines > 0 && mines < cells.length) continue;
    for (const cell of cells) {
      decided.set(cell, mines > 0);
      for (const clue of touching.get(cell) ?? []) {
        clue.cells = clue.cells.filter((other) => other !== cell);
        if (mines > 0) clue.mines--;
        if (!isPossible(clue)) throw contradiction(clue);
        queue.push(clue);
      }
    }
  }
  return { decided, clues: clues.filter(({ cells }) => cells.length) };
}

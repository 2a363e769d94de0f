/**
 * The exact search, by dynamic programming. It builds a graph in which every path from the first
 * state to the last is a way to meet all the clues.
 *
 * After deciding what single clues can, it walks the frontier box by box (see boxes.ts), and tries
 * every number of mines in each box. The rest of the walk needs to know only how many mines each
 * unfinished clue still lacks, so arrangements that agree on that merge into one state. That is why
 * a long frontier costs no more for each box than a short one.
 */
import { orderedBoxes } from './boxes.ts';
import type { Spend } from './budget.ts';
import { cluesByCell, contradiction, isPossible, type Clue } from './position.ts';

export interface State {
  /** Bit `n` is set if a path gets here with `n` mines laid. */
  laid: bigint;
  /** Bit `n` is set if a path that gets here with `n` mines can be finished. `settle` fills it. */
  viable: bigint;
  /** The lowest and highest bits of `laid`. */
  fewest: number;
  most: number;
}

/** An edge of the graph: putting so many mines in a box. */
export interface Move {
  from: State;
  to: State;
  mines: number;
}

/** One box's cells, and all the moves that fill it. */
export interface Layer {
  cells: number[];
  moves: Move[];
}

export interface Sweep {
  /** The cells that needed no search, and whether each is a mine. The first state counts these. */
  decided: Map<number, boolean>;
  layers: Layer[];
  first: State;
  last: State;
}

/** What storing a move costs, in clues read. Charging for it makes the budget bound memory too. */
const STEPS_PER_MOVE = 30;

export function sweep(given: readonly Clue[], spend: Spend): Sweep {
  spend(given.length * STEPS_PER_MOVE);
  const { decided, clues } = propagate(given);
  const found = [...decided.values()].filter(Boolean).length;
  const first = { laid: 1n << BigInt(found), viable: 0n, fewest: found, most: found };
  const room = new Map(clues.map((clue) => [clue, clue.cells.length]));

  // A state's key has one character for each unfinished clue: the mines that it lacks.
  let unfinished: Clue[] = [];
  let states = new Map<string, State>([['', first]]);
  const layers = orderedBoxes(clues, spend).map(({ cells, clues: touched }): Layer => {
    const slots = [...new Set([...unfinished, ...touched])].map((clue) => {
      const isTouched = touched.includes(clue);
      const left = (room.get(clue) ?? 0) - (isTouched ? cells.length : 0);
      room.set(clue, left);
      return { clue, isTouched, left };
    });

    const moves: Move[] = [];
    const next = new Map<string, State>();
    for (const [key, from] of states) {
      for (let mines = 0; mines <= cells.length; mines++) {
        spend(slots.length);
        const nextKey = keyAfter(key, slots, mines);
        if (nextKey === undefined) continue;
        spend(STEPS_PER_MOVE);
        const to = next.get(nextKey) ?? { laid: 0n, viable: 0n, fewest: Infinity, most: 0 };
        next.set(nextKey, to);
        to.laid |= from.laid << BigInt(mines);
        to.fewest = Math.min(to.fewest, from.fewest + mines);
        to.most = Math.max(to.most, from.most + mines);
        moves.push({ from, to, mines });
      }
    }
    if (!next.size && touched[0]) throw contradiction(touched[0]);
    unfinished = slots.filter(({ left }) => left).map(({ clue }) => clue);
    states = next;
    return { cells, moves };
  });
  return { decided, layers, first, last: states.get('') ?? first };
}

interface Slot {
  clue: Clue;
  isTouched: boolean;
  /** How many of its cells come after this box. */
  left: number;
}

/** The state that putting `mines` in a box leads to, or undefined if that breaks a clue. */
function keyAfter(key: string, slots: readonly Slot[], mines: number): string | undefined {
  const lacking: number[] = [];
  let index = 0;
  for (const { clue, isTouched, left } of slots) {
    const before = index < key.length ? key.charCodeAt(index++) : clue.mines;
    const after = isTouched ? before - mines : before;
    if (after < 0 || after > left) return undefined;
    if (left) lacking.push(after);
  }
  return String.fromCharCode(...lacking);
}

interface Propagated {
  /** For each decided cell, whether it is a mine. */
  decided: Map<number, boolean>;
  /** What the clues still say about the other cells. */
  clues: Clue[];
}

/** Decides all that one clue at a time can, which breaks a long frontier into short ones. */
function propagate(given: readonly Clue[]): Propagated {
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

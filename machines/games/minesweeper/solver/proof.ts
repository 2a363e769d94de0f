/** What the solver is asked and what it answers. It is plain data, so a worker can send it. */

/** What a player sees: rows of `#` (covered), `0` to `8`, and `*` (a mine that went off). */
export type View = readonly string[];

/** From the simplest: one clue, two clues, three or more, and the total of mines. */
export const REASONINGS = ['single', 'pair', 'group', 'count'] as const;
export type Reasoning = (typeof REASONINGS)[number];

/** One deduction: given these clues and known mines, these cells are safe, or are mines. */
export interface Step {
  reasoning: Reasoning;
  /**
   * The open cells that it reads. In a pair, the first limits how many mines lie in `shared`, and
   * the second is the one whose other neighbours are settled.
   */
  clues: number[];
  /** The mines that it takes as known: shown by an earlier step, or already gone off. */
  knownMines: number[];
  finds: 'safe' | 'mines';
  cells: number[];
  /** In a pair: the undecided cells that both clues touch. */
  shared?: number[];
  /** In a pair: `shared` holds at least so many mines if it finds safe cells, and else at most. */
  sharedMines?: number;
}

/** Each step relies only on those before it, and the last one settles `cell`. */
export interface Proof {
  cell: number;
  steps: Step[];
}

/** When nothing is provably safe: the covered cells least likely to be mines, and that chance. */
export interface BestOdds {
  cells: number[];
  chance: number;
}

export type Advice =
  | { kind: 'safe'; proof: Proof }
  | { kind: 'wrongFlag'; proof: Proof }
  | { kind: 'guess'; best: BestOdds };

/**
 * How a loss came about: the mine could have been proved, another cell was provably safe, or the
 * player had to guess. `chance` is the chance that `cell` was a mine.
 */
export type Verdict =
  | { kind: 'provable'; proof: Proof }
  | { kind: 'avoidable'; cell: number; chance: number; proof: Proof }
  | { kind: 'forced'; cell: number; chance: number; best: BestOdds };

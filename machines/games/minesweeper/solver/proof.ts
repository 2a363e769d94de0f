/** What the solver is asked and what it answers. All of it is plain data, fit to cross to a worker. */

/** What a player sees: rows of `#` (covered), `0` to `8`, and `*` (a mine that went off). */
export type View = readonly string[];

/** From the simplest: one clue, two clues, three or more, and the total of mines. */
export const REASONINGS = ['single', 'pair', 'group', 'count'] as const;
export type Reasoning = (typeof REASONINGS)[number];

/** One thought: from these clues, and these mines, it follows that these cells are safe or mines. */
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

/** Each step leans only on those before it, and the last one settles `cell`. */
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

/** Why opening a mine lost the game. `chance` is the chance that `cell` was one. */
export type Verdict =
  | { kind: 'provable'; proof: Proof }
  | { kind: 'avoidable'; cell: number; chance: number; proof: Proof }
  | { kind: 'forced'; cell: number; chance: number; best: BestOdds };

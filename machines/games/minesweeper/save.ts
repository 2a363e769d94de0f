import * as v from 'valibot';
import { Count, StoredResult } from '../../stored.ts';
import { layoutProblem } from './layout.ts';
import { MODES } from './sizes.ts';

/** What was done, to which cell, and at what time on the game's timer. */
const SavedMove = v.tuple([v.picklist(['open', 'flag', 'chord']), Count, Count]);
export type SavedMove = v.InferOutput<typeof SavedMove>;

/** A game in progress. It holds the layout itself, so no change to the dealer can break it. */
export const MinesweeperSave = v.pipe(
  v.object({
    version: v.picklist([1, 2]),
    layout: v.array(v.string()),
    /** Whether the layout was given rather than dealt. */
    isFixed: v.boolean(),
    moves: v.pipe(v.array(SavedMove), v.nonEmpty()),
    elapsedMs: Count,
    rankable: v.boolean(),
    result: v.nullable(StoredResult),
    // Version 1 lacks these two: its boards are classic, and had no hints.
    mode: v.optional(v.picklist(MODES), 'classic'),
    isAided: v.optional(v.boolean(), false),
    /** Absent from a game at the normal pace. */
    wasRelaxed: v.optional(v.literal(true)),
  }),
  v.check(({ layout }) => !layoutProblem(layout)),
  v.check(({ layout, moves }) => {
    const cells = layout.join('').length;
    return moves.every(([, cell]) => cell < cells);
  }),
);
export type MinesweeperSave = v.InferOutput<typeof MinesweeperSave>;

/**
 * Chooses the next hint: a flag that is provably wrong, else a safe cell, else the best guess.
 *
 * Flags are never taken as evidence, since they may be wrong. They are checked first. Those that
 * are provably right then count as known mines, so the hint does not explain them again.
 */
import { isOnGrid } from '../../../grid.ts';
import { ImpossibleBoardError } from '../errors.ts';
import { analyse, bestOdds } from './analyse.ts';
import { createBudget, unlessTooHard } from './budget.ts';
import { readView, withMines, type Position } from './position.ts';
import type { Advice, Proof, View } from './proof.ts';
import { prove, proveSimply } from './prove.ts';
import { settle } from './settle.ts';
import { deduceByPairs } from './simple-steps.ts';
import { sweep } from './sweep.ts';

/** Of equally simple hints, the one nearest the cell `near` is given. */
export function advise(
  view: View,
  mineCount: number,
  flags: readonly number[],
  near?: number,
): Advice {
  const seen = readView(view, mineCount);
  for (const cell of [...flags, near ?? 0]) {
    if (!isOnGrid(seen, cell)) throw new ImpossibleBoardError(`Cell ${cell} is not on the board.`);
  }

  const { position, wrongFlag } = flags.length ? checkFlags(seen, flags, near) : { position: seen };
  const proof = wrongFlag ?? prove(position, { finds: 'safe', near });
  if (proof) return { kind: flags.includes(proof.cell) ? 'wrongFlag' : 'safe', proof };
  return { kind: 'guess', best: bestOdds(view, analyse(view, mineCount).chances) };
}

interface CheckedFlags {
  /** With the flags that are provably right as known mines. */
  position: Position;
  wrongFlag?: Proof;
}

/** Searches only if single clues and pairs leave a flag in doubt. */
function checkFlags(seen: Position, flags: readonly number[], near?: number): CheckedFlags {
  const flagged = new Set(flags);
  const isFlagged = (cell: number): boolean => flagged.has(cell);
  const position = withMines(seen, [...deduceByPairs(seen).lemmas.keys()].filter(isFlagged));
  const doubted = position.total.cells.filter(isFlagged);
  if (!doubted.length) return { position };

  const wrongFlag = proveSimply(position, { finds: 'safe', among: doubted, near });
  if (wrongFlag) return { position, wrongFlag };

  // On a view too hard to check the flags, a simple hint is still worth giving.
  const searched = unlessTooHard((): CheckedFlags => {
    const { safe, mines } = settle(sweep(position.clues, createBudget()), position.total);
    const informed = withMines(position, mines.filter(isFlagged));
    const among = safe.filter(isFlagged);
    if (!among.length) return { position: informed };
    return { position: informed, wrongFlag: prove(informed, { finds: 'safe', among, near }) };
  });
  return searched ?? { position };
}

/**
 * Tells a player who has lost whether they could have known. On the view just before the move, it
 * tries to prove that the cell was a mine, and then that some other cell was safe. If neither can
 * be proved, the guess was forced.
 */
import { ImpossibleBoardError } from '../errors.ts';
import { analyse, bestOdds } from './analyse.ts';
import { readView } from './position.ts';
import type { Verdict, View } from './proof.ts';
import { prove } from './prove.ts';

/** A chord can set off several mines. A provable one is explained, if there is one. */
export function judgeMove(viewBefore: View, mineCount: number, cells: readonly number[]): Verdict {
  const verdicts = cells.map((cell) => judgeLoss(viewBefore, mineCount, cell));
  const verdict = verdicts.find(({ kind }) => kind === 'provable') ?? verdicts[0];
  if (!verdict) throw new ImpossibleBoardError('No mine went off.');
  return verdict;
}

/** Why opening the mine at `cell` lost the game, judged on the view just before it was opened. */
export function judgeLoss(viewBefore: View, mineCount: number, cell: number): Verdict {
  const position = readView(viewBefore, mineCount);
  if (!position.total.cells.includes(cell)) {
    throw new ImpossibleBoardError(`Cell ${cell} is not a covered cell.`);
  }
  const ofMine = prove(position, { finds: 'mines', among: [cell] });
  if (ofMine) return { kind: 'provable', proof: ofMine };

  const { chances } = analyse(viewBefore, mineCount);
  const chance = chances[cell];
  if (!chance) throw new ImpossibleBoardError(`Cell ${cell} cannot be a mine.`);
  const proof = prove(position, { finds: 'safe', near: cell });
  if (proof) return { kind: 'avoidable', cell, chance, proof };
  return { kind: 'forced', cell, chance, best: bestOdds(viewBefore, chances) };
}

/** Puts the solver's findings into words. */
import type { Board } from '../../../../machines/minesweeper/board.ts';
import type { Step, Verdict } from '../../../../machines/minesweeper/solver/proof.ts';
import { percent } from './marks.ts';
import type { TeachingMessages } from './messages.ts';

export function reasonFor(step: Step, board: Board, { why }: TeachingMessages): string {
  const { reasoning, finds, clues, sharedMines = 0 } = step;
  const [first] = clues;
  if (first === undefined) return why.countAlone[finds];
  switch (reasoning) {
    case 'single':
      return (finds === 'safe' ? why.satisfied : why.full)(board.contents[first] ?? 0);
    case 'pair':
      return why.pair[finds](sharedMines);
    case 'group':
      return why.group[finds](clues.length);
    case 'count':
      return why.count[finds](board.mines);
  }
}

export function verdictText(verdict: Verdict, board: Board, say: TeachingMessages): string {
  if (verdict.kind === 'provable') {
    const reasons = verdict.proof.steps.slice(-1).map((step) => reasonFor(step, board, say));
    return [say.provable, ...reasons].join(' ');
  }
  const risk = percent(verdict.chance);
  if (verdict.kind === 'avoidable') return say.avoidable(risk);
  const lowest = percent(verdict.best.chance);
  return lowest < risk ? `${say.forced(risk)} ${say.betterOdds(lowest)}` : say.forced(risk);
}

/** Puts the solver's findings into words. */
import { neighbours } from '../../../../machines/grid.ts';
import type { Board } from '../../../../machines/games/minesweeper/board.ts';
import type { Step, Verdict } from '../../../../machines/games/minesweeper/solver/proof.ts';
import { percent } from './marks.ts';
import type { TeachingMessages } from './messages.ts';

export function reasonFor(step: Step, board: Board, { why }: TeachingMessages): string {
  const { reasoning, finds, clues, knownMines, cells, sharedMines = 0 } = step;
  const [first] = clues;
  if (first === undefined) return why.countAlone[finds];
  switch (reasoning) {
    case 'single': {
      const clue = board.contents[first] ?? 0;
      if (finds === 'safe') return why.satisfied(clue);
      if (clues.length > 1) return why.allFull;
      return knownMines.length > 0 ? why.filled(clue, cells.length) : why.full(clue);
    }
    case 'pair': {
      const [A = false, B = false] = clues.map((clue) =>
        neighbours(board, clue).some((cell) => knownMines.includes(cell)),
      );
      return why.pair[finds](sharedMines, { A, B });
    }
    case 'group':
      return why.group[finds](clues.length);
    case 'count':
      return why.count[finds](board.mines - knownMines.length, clues.length);
  }
}

export function verdictText(verdict: Verdict, board: Board, say: TeachingMessages): string {
  const brief = briefVerdictText(verdict, say);
  if (verdict.kind === 'avoidable') return brief;
  if (verdict.kind === 'provable') {
    const reasons = verdict.proof.steps.slice(-1).map((step) => reasonFor(step, board, say));
    return say.sentences(brief, ...reasons);
  }
  const lowest = percent(verdict.best.chance);
  return lowest < percent(verdict.chance) ? say.sentences(brief, say.betterOdds(lowest)) : brief;
}

/** The verdict without its reasons, for when it shares the prompt. */
export function briefVerdictText(verdict: Verdict, say: TeachingMessages): string {
  return verdict.kind === 'provable' ? say.provable : say[verdict.kind](percent(verdict.chance));
}

/** What a hint, a verdict or the odds add to the board. */
import { neighbours } from '../../../../machines/grid.ts';
import type { Board } from '../../../../machines/games/minesweeper/board.ts';
import type {
  BestOdds,
  Step,
  Verdict,
} from '../../../../machines/games/minesweeper/solver/proof.ts';

/** `A` and `B` are a pair of clues. A number is the chance of a mine, in per cent. */
export type Mark =
  'clue' | 'A' | 'B' | 'shared' | 'known' | 'safe' | 'mine' | 'target' | 'latest' | number;

export interface Notes {
  readonly marks: ReadonlyMap<number, Mark>;
  /** If given, every other cell is dimmed. */
  readonly spotlight?: ReadonlySet<number>;
  /** What the board brings into view. Where they don't all fit, the last cells win. */
  readonly focus?: readonly number[];
}

/** Only a certainty may read 0 or 100. */
export function percent(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return Math.min(Math.max(Math.round(chance * 100), 1), 99);
}

function marking(cells: readonly number[], mark: Mark): [number, Mark][] {
  return cells.map((cell) => [cell, mark]);
}

export function spotlightOn(
  board: Board,
  marks: ReadonlyMap<number, Mark>,
  clues: number[],
): Notes {
  const around = clues.flatMap((clue) => neighbours(board, clue));
  // With no clue to look at, the whole board is the clue.
  return clues.length > 0 ? { marks, spotlight: new Set([...marks.keys(), ...around]) } : { marks };
}

export function stepNotes(board: Board, step: Step, isConcluded: boolean): Notes {
  const { reasoning, clues, knownMines, shared = [], finds, cells } = step;
  const pair = ['A', 'B'] as const;
  const covered = cells.filter((cell) => board.cells[cell] !== 'blank');
  const marks = new Map<number, Mark>([
    ...clues.map((clue, nth): [number, Mark] => [
      clue,
      (reasoning === 'pair' ? pair[nth] : undefined) ?? 'clue',
    ]),
    ...marking(knownMines, 'known'),
    ...(isConcluded ? marking(shared, 'shared') : []),
    ...(isConcluded ? marking(covered, finds === 'safe' ? 'safe' : 'mine') : []),
  ]);
  // It does not follow the marks, so the board stands still while the player works through them.
  const around = clues.flatMap((clue) => neighbours(board, clue));
  const focus = [...around, ...clues, ...(isConcluded ? cells : [])];
  return { ...spotlightOn(board, marks, clues), focus };
}

export function bestOddsNotes({ cells, chance }: BestOdds): Notes {
  return { marks: new Map(marking(cells, percent(chance))), focus: cells.slice(0, 1) };
}

export function replayNotes({ cells }: Board, chances: readonly number[], latest?: number): Notes {
  const marks = new Map<number, Mark>();
  chances.forEach((chance, cell) => {
    if (cells[cell] === 'blank' || cells[cell] === 'boom') return;
    marks.set(cell, chance === 0 ? 'safe' : chance === 1 ? 'mine' : percent(chance));
  });
  if (latest !== undefined) marks.set(latest, 'latest');
  return { marks };
}

/** Nothing is dimmed: all of a lost board can be studied. */
export function verdictNotes(board: Board, verdict: Verdict, lastCell: number): Notes {
  const step = verdict.kind === 'forced' ? undefined : verdict.proof.steps.at(-1);
  const notes = step && stepNotes(board, step, true);
  const marks = new Map(notes?.marks);
  // After a chord, the number that was tapped.
  if (board.cells[lastCell] === 'blank' && !marks.has(lastCell)) marks.set(lastCell, 'latest');
  const mine = verdict.kind === 'provable' ? verdict.proof.cell : verdict.cell;
  if (verdict.kind !== 'provable') marks.set(verdict.cell, percent(verdict.chance));
  // A forced guess has no clues to read, so the whole board stays in view.
  if (!notes) return { marks };
  return { marks, focus: [...neighbours(board, mine), mine, ...(notes.focus ?? [])] };
}

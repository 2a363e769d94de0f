/** What the charts ask of the solver. Only the deal and the grade are told where the mines lie. */
import { allCells, inRows } from '../../grid.ts';
import type { Board } from './board.ts';
import type { DealRequest } from './deal.ts';
import type { Layout } from './layout.ts';
import type { Advice, Reasoning, Verdict, View } from './solver/proof.ts';

export interface Position {
  view: View;
  mineCount: number;
  flags: number[];
  /** Where the player is working. */
  near: number;
}

/** The hardest reasoning that a board needs from its first cell, or that none will do. */
export type Grade = Reasoning | 'guess';

export interface Questions {
  deal: DealRequest & { noGuess: boolean };
  advise: Position;
  weigh: Position;
  judge: Position & { cells: number[] };
  grade: { layout: Layout; start: number };
}

export interface Answers {
  deal: Layout;
  advise: Advice;
  /** Each cell's chance of being a mine. */
  weigh: number[];
  judge: Verdict;
  grade: Grade;
}

export type Task = keyof Questions;
export type Tasks = { [Name in Task]: (question: Questions[Name]) => Answers[Name] };

/** The part of an `AbortSignal` that says when an answer is no longer wanted. */
export interface Cancellation {
  addEventListener(type: 'abort', listener: () => void): void;
}

export type Solve = <Name extends Task>(
  task: Name,
  question: Questions[Name],
  cancellation: Cancellation,
) => Promise<Answers[Name]>;

export function positionOf(board: Board, near: number): Position {
  const { cells, contents, mines } = board;
  const marks = cells.map((state, cell) =>
    state === 'blank' ? contents[cell] : state === 'boom' ? '*' : '#',
  );
  return {
    view: inRows(board, marks),
    mineCount: mines,
    flags: allCells(board).filter((cell) => cells[cell] === 'flag'),
    near,
  };
}

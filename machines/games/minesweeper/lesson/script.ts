/** The lesson's board and its steps. They are written out, so the lesson needs no solver. */
import { boardOf, type Board } from '../board.ts';
import { cellsLeft } from '../hint/steps.ts';
import type { Step } from '../solver/proof.ts';

export const LESSON_BOARD: Board = boardOf(['....*', '....*', '..*..', '....*', '.....']);
export const LESSON_START = 10;
/** The open cell by which numbers are explained. */
export const LESSON_NUMBER = 6;

export interface LessonStep extends Step {
  /** The control that it shows. A step with none is for the newcomer to work out. */
  teaches?: 'hold' | 'dig' | 'switch' | 'chord';
}

const reasoning = 'single';

export const LESSON_STEPS: readonly LessonStep[] = [
  { reasoning, clues: [6], knownMines: [], finds: 'mines', cells: [12], teaches: 'hold' },
  { reasoning, clues: [7], knownMines: [12], finds: 'safe', cells: [13], teaches: 'dig' },
  { reasoning, clues: [3], knownMines: [], finds: 'mines', cells: [4, 9], teaches: 'switch' },
  { reasoning, clues: [8], knownMines: [4, 9, 12], finds: 'safe', cells: [14], teaches: 'chord' },
  { reasoning, clues: [14], knownMines: [9], finds: 'mines', cells: [19] },
  { reasoning, clues: [23], knownMines: [19], finds: 'safe', cells: [24] },
];

/** The first step that is still to do. The newcomer may run ahead, or take a flag off again. */
export function stepOn({ cells }: Board): LessonStep | undefined {
  return LESSON_STEPS.find((step) => cellsLeft(step, cells).length > 0);
}

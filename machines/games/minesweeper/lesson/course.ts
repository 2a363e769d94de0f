/** The lesson's board. Its steps are not scripted: the solver finds them, as it does for hints. */
import { boardOf, type Board } from '../board.ts';

export const LESSON_BOARD: Board = boardOf(['....*', '....*', '..*..', '....*', '.....']);
export const LESSON_START = 10;
/** The open cell by which numbers are explained. */
export const LESSON_NUMBER = 6;
/** How many steps are shown in full before the newcomer is asked to try. */
export const WORKED_EXAMPLES = 2;

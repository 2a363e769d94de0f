import { allCells } from '../../../grid.ts';
import { defineSamples, outcomesOf, plainEvents, type Samples } from '../../../samples.ts';
import { cellsLeft } from '../hint/steps.ts';
import { positionOf } from '../questions.ts';
import { tasks } from '../tasks.ts';
import { LESSON_START, lessonMachine, type LessonEvent } from './chart.ts';

export const lessonSamples: Samples = defineSamples({
  machine: lessonMachine,
  scenarios: { newcomer: {} },
  needPayload: ['cell.tap'],
  events: (snapshot) => {
    const { board, lastCell, step } = snapshot.context;
    const right = step ? cellsLeft(step, board.cells) : [];
    const wrong = allCells(board).filter((at) => board.cells[at] === 'new' && !right.includes(at));
    return {
      'tap the first cell': tap([LESSON_START]),
      'tap a right cell': tap(right),
      'tap a wrong cell': tap(wrong),
      ...plainEvents('next'),
      ...(snapshot.matches('thinking') &&
        outcomesOf('adviser', 'the search', () => tasks.advise(positionOf(board, lastCell)))),
    };
  },
});

function tap([cell]: number[]): LessonEvent | undefined {
  return cell === undefined ? undefined : { type: 'cell.tap', cell };
}

import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { solverActor } from '../actors.ts';
import { boardOf, isEverySafeCellOpen, type Board } from '../board.ts';
import { cellTable } from '../cell-chart.ts';
import { cellsLeft } from '../hint/steps.ts';
import { afterMove, flagRemainingMines } from '../moves.ts';
import { positionOf } from '../questions.ts';
import type { Advice, Step } from '../solver/proof.ts';

/** The lesson's board. Its steps are not scripted: the solver finds them, as it does for hints. */
export const LESSON_BOARD: Board = boardOf(['....*', '....*', '..*..', '....*', '.....']);
export const LESSON_START = 10;
/** The open cell by which numbers are explained. */
export const LESSON_NUMBER = 6;
/** How many steps are shown in full before the newcomer is asked to try. */
export const WORKED_EXAMPLES = 2;

export interface LessonContext {
  board: Board;
  lastCell: number;
  step: Step | undefined;
  stepsSeen: number;
}

/** A tap does whatever the step calls for, so a newcomer cannot set a mine off. */
export type LessonEvent = { type: 'cell.tap'; cell: number } | { type: 'next' };

/** What a view asks with `hasTag`. */
export type LessonTag = 'digging' | 'reading' | 'asking' | 'correcting' | 'finished';

export const lessonMachine = setup({
  types: { context: {} as LessonContext, events: {} as LessonEvent, tags: {} as LessonTag },
  actors: { adviser: solverActor('advise') },
  delays: { thinkingTime: 10_000 },
  guards: {
    isStart: ({ event }) => cellOf(event) === LESSON_START,
    isRight: ({ context, event }) => cellsToTap(context).includes(cellOf(event)),
    isCovered: ({ context, event }) => context.board.cells[cellOf(event)] === 'new',
    hasSeenExamples: ({ context }) => context.stepsSeen >= WORKED_EXAMPLES,
    isCleared: ({ context }) => isEverySafeCellOpen(context.board),
    isStepDone: ({ context }) => cellsToTap(context).length === 0,
  },
  actions: {
    move: assign(({ context: { board, step }, event }) => ({
      board: afterMove(cellTable, board, step?.finds === 'mines' ? 'flag' : 'open', cellOf(event)),
      lastCell: cellOf(event),
    })),
    takeStep: assign(({ context }, { advice }: { advice: Advice }) => ({
      step: 'proof' in advice ? advice.proof.steps[0] : undefined,
      stepsSeen: context.stepsSeen + 1,
    })),
    flagMines: assign({ board: ({ context }) => flagRemainingMines(cellTable, context.board) }),
  },
}).createMachine({
  id: 'lesson',
  description: 'Teaches Minesweeper in a minute, on one small board.',
  context: { board: LESSON_BOARD, lastCell: LESSON_START, step: undefined, stepsSeen: 0 },
  initial: 'digging',
  states: {
    digging: {
      description: 'Asks for the first dig.',
      tags: ['digging'],
      on: { 'cell.tap': { guard: 'isStart', target: 'reading', actions: 'move' } },
    },
    reading: {
      description: 'Says what a number means.',
      tags: ['reading'],
      on: { next: 'thinking' },
    },
    thinking: {
      description: 'The solver finds the next step.',
      invoke: {
        id: 'adviser',
        src: 'adviser',
        input: ({ context }) => positionOf(context.board, context.lastCell),
        onDone: [
          {
            guard: 'hasSeenExamples',
            target: 'practising.asking',
            actions: { type: 'takeStep', params: ({ event }) => ({ advice: event.output }) },
          },
          {
            target: 'practising.showing',
            actions: { type: 'takeStep', params: ({ event }) => ({ advice: event.output }) },
          },
        ],
        onError: 'finished',
      },
    },
    practising: {
      description: 'The newcomer taps the cells that the step settles.',
      initial: 'showing',
      always: [
        { guard: 'isCleared', target: 'finished', actions: 'flagMines' },
        { guard: 'isStepDone', target: 'thinking' },
      ],
      on: {
        'cell.tap': [
          { guard: 'isRight', actions: 'move' },
          { guard: 'isCovered', target: '.correcting' },
        ],
      },
      states: {
        showing: { description: 'Shows the answer, and says why.' },
        asking: {
          description: 'Lights only the clue.',
          tags: ['asking'],
          after: { thinkingTime: 'showing' },
        },
        correcting: {
          description: 'Says “not that one”, and shows the answer.',
          tags: ['correcting'],
        },
      },
    },
    finished: { description: 'Sums up how to play.', tags: ['finished'] },
  },
});

function cellOf(event: LessonEvent): number {
  assertEvent(event, 'cell.tap');
  return event.cell;
}

function cellsToTap({ step, board }: LessonContext): number[] {
  return step ? cellsLeft(step, board.cells) : [];
}

export type LessonSnapshot = SnapshotFrom<typeof lessonMachine>;

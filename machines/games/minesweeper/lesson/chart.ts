import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { MINE, isEverySafeCellOpen, type Board } from '../board.ts';
import { cellTable } from '../cell-chart.ts';
import type { Tool } from '../context.ts';
import {
  afterMove,
  canFlag,
  canOpen,
  chordTargets,
  flagRemainingMines,
  type Move,
} from '../moves.ts';
import { LESSON_BOARD, LESSON_START, stepOn } from './script.ts';

export interface LessonContext {
  board: Board;
  lastCell: number;
  tool: Tool;
}

/** The game's own moves and tools, except that a wrong move is explained and not made. */
export type LessonEvent = Move | { type: 'tool.select'; tool: Tool } | { type: 'next' };

/** What a view asks with `hasTag`. */
export type LessonTag = 'digging' | 'reading' | 'asking' | 'reminding' | 'correcting' | 'finished';

const KINDS = { 'cell.open': 'open', 'cell.flag': 'flag', 'cell.chord': 'chord' } as const;

export const lessonMachine = setup({
  types: { context: {} as LessonContext, events: {} as LessonEvent, tags: {} as LessonTag },
  delays: { thinkingTime: 10_000 },
  guards: {
    isStart: ({ event }) => moveOf(event).cell === LESSON_START,
    isRight: ({ context, event }) => markOf(context.board, moveOf(event)) === 'right',
    isWrongControl: ({ context, event }) => markOf(context.board, moveOf(event)) === 'wrongControl',
    isWrongCell: ({ context, event }) => markOf(context.board, moveOf(event)) === 'wrongCell',
    isExample: ({ context }) => stepOn(context.board)?.teaches !== undefined,
    isCleared: ({ context }) => isEverySafeCellOpen(context.board),
  },
  actions: {
    move: assign(({ context, event }) => {
      const { type, cell } = moveOf(event);
      return { board: afterMove(cellTable, context.board, KINDS[type], cell), lastCell: cell };
    }),
    selectTool: assign((_, { tool }: { tool: Tool }) => ({ tool })),
    flagMines: assign({ board: ({ context }) => flagRemainingMines(cellTable, context.board) }),
  },
}).createMachine({
  id: 'lesson',
  description: 'Teaches Minesweeper and its controls in a minute, on one small board.',
  context: { board: LESSON_BOARD, lastCell: LESSON_START, tool: 'dig' },
  initial: 'digging',
  states: {
    digging: {
      description: 'Asks for the first dig.',
      tags: ['digging'],
      on: { 'cell.open': { guard: 'isStart', target: 'reading', actions: 'move' } },
    },
    reading: {
      description: 'Says what a number means.',
      tags: ['reading'],
      on: { next: 'thinking' },
    },
    thinking: {
      description: 'Finds the step that comes next.',
      always: [
        { guard: 'isCleared', target: 'finished', actions: 'flagMines' },
        { guard: 'isExample', target: 'practising.showing' },
        { target: 'practising.asking' },
      ],
    },
    practising: {
      description: 'The newcomer plays the step. Any move that is right counts.',
      initial: 'showing',
      on: {
        'cell.open': [
          { guard: 'isRight', target: 'thinking', actions: 'move' },
          { guard: 'isWrongControl', target: '.reminding' },
          { guard: 'isWrongCell', target: '.correcting' },
        ],
        'cell.flag': [
          { guard: 'isRight', target: 'thinking', actions: 'move' },
          { guard: 'isWrongControl', target: '.reminding' },
          { guard: 'isWrongCell', target: '.correcting' },
        ],
        'cell.chord': { guard: 'isRight', target: 'thinking', actions: 'move' },
        'tool.select': {
          actions: { type: 'selectTool', params: ({ event }) => ({ tool: event.tool }) },
        },
      },
      states: {
        showing: { description: 'Shows the answer, says why, and names the control.' },
        asking: {
          description: 'Lights only the clue.',
          tags: ['asking'],
          after: { thinkingTime: 'showing' },
        },
        reminding: {
          description: 'The cell was right, but it needs the other control.',
          tags: ['reminding'],
          on: {
            'tool.select': {
              target: 'showing',
              actions: { type: 'selectTool', params: ({ event }) => ({ tool: event.tool }) },
            },
          },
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

function moveOf(event: LessonEvent): Move {
  assertEvent(event, ['cell.open', 'cell.flag', 'cell.chord']);
  return event;
}

/** Marks a move, as a teacher would. One that would do nothing in a game gets no mark. */
function markOf(
  board: Board,
  { type, cell }: Move,
): 'right' | 'wrongControl' | 'wrongCell' | undefined {
  // No wrong flag is ever planted here, so every chord is safe.
  if (type === 'cell.chord')
    return chordTargets(cellTable, board, cell).length > 0 ? 'right' : undefined;
  const flags = type === 'cell.flag';
  if (!(flags ? canFlag : canOpen)(cellTable, board, cell)) return undefined;
  if (flags === (board.contents[cell] === MINE)) return 'right';
  return stepOn(board)?.cells.includes(cell) ? 'wrongControl' : 'wrongCell';
}

export type LessonSnapshot = SnapshotFrom<typeof lessonMachine>;

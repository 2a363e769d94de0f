import { assertEvent, assign, enqueueActions, sendTo, setup, type SnapshotFrom } from 'xstate';
import type { Cue } from '../../../game.ts';
import type { RaceCommand, RaceInput, RaceReport } from '../../../race.ts';
import { countCells, isEverySafeCellOpen, type Board } from '../board.ts';
import { cellTable } from '../cell-chart.ts';
import type { Tool } from '../context.ts';
import {
  canFlag,
  canOpen,
  chordTargets,
  flagRemainingMines,
  toggleFlags,
  type Move,
} from '../moves.ts';
import { FREEZE_STEP_MS, afterDig, openingBoard, type Puzzle } from './rules.ts';

export interface MinesweeperRaceContext extends Pick<RaceInput, 'seat'> {
  board: Board;
  tool: Tool;
  lastCell: number;
  /** The mines that were hit. Their flags stay. */
  hit: readonly number[];
  /** How many of those have been sat out, and in how many freezes. */
  served: number;
  freezes: number;
}

export type MinesweeperRaceEvent = RaceCommand | Move | { type: 'tool.select'; tool: Tool };

export const minesweeperRaceMachine = setup({
  types: {
    context: {} as MinesweeperRaceContext,
    events: {} as MinesweeperRaceEvent,
    input: {} as RaceInput<Puzzle>,
  },
  guards: {
    canOpen: ({ context, event }) => canOpen(cellTable, context.board, cellOf(event)),
    canChord: ({ context, event }) =>
      chordTargets(cellTable, context.board, cellOf(event)).length > 0,
    canFlag: ({ context: { board, hit }, event }) =>
      canFlag(cellTable, board, cellOf(event)) && !hit.includes(cellOf(event)),
    isClear: ({ context }) => isEverySafeCellOpen(context.board),
    hasHitMine: ({ context }) => context.hit.length > context.served,
  },
  actions: {
    cue: sendTo(
      ({ context }) => context.seat,
      (_, { cue }: { cue: Cue }): RaceReport => ({ type: 'cue', cue }),
    ),
    score: sendTo(
      ({ context }) => context.seat,
      ({ context: { board } }): RaceReport => ({
        type: 'score',
        points: countCells(board, 'blank'),
        ...(isEverySafeCellOpen(board) && { outcome: 'solved' }),
      }),
    ),
    dig: enqueueActions(({ context, event, enqueue }) => {
      const lastCell = cellOf(event);
      const { board, mines } = afterDig(context.board, lastCell);
      enqueue.assign({ board, lastCell, hit: [...context.hit, ...mines] });
      const opened = countCells(board, 'blank') - countCells(context.board, 'blank');
      if (opened === 0) return;
      enqueue.sendTo(context.seat, { type: 'cue', cue: opened > 1 ? 'sweep' : 'hit' });
    }),
    toggleFlag: enqueueActions(({ context: { board, seat }, event, enqueue }) => {
      const lastCell = cellOf(event);
      enqueue.assign({ board: toggleFlags(cellTable, board, [lastCell]), lastCell });
      const cue = board.cells[lastCell] === 'flag' ? 'unmark' : 'mark';
      enqueue.sendTo(seat, { type: 'cue', cue });
    }),
    freeze: enqueueActions(({ context: { hit, freezes, seat }, enqueue }) => {
      enqueue.assign({ served: hit.length, freezes: freezes + 1 });
      enqueue.sendTo(seat, { type: 'freeze', ms: (freezes + 1) * FREEZE_STEP_MS });
    }),
    flagMines: assign({ board: ({ context }) => flagRemainingMines(cellTable, context.board) }),
    selectTool: assign((_, { tool }: { tool: Tool }) => ({ tool })),
  },
}).createMachine({
  id: 'minesweeper-race',
  description: 'One seat’s board of Minesweeper in a match.',
  context: ({ input: { puzzle, symmetry, seat } }) => ({
    seat,
    board: openingBoard(puzzle, symmetry),
    tool: 'dig',
    lastCell: 0,
    hit: [],
    served: 0,
    freezes: 0,
  }),
  initial: 'ready',
  states: {
    ready: {
      description: 'The opening is dug. Its cells count too.',
      on: { go: { target: 'playing', actions: 'score' } },
    },
    playing: {
      description: 'Only opening every safe cell clears the board.',
      always: [
        { guard: 'isClear', target: 'won' },
        { guard: 'hasHitMine', target: 'frozen' },
      ],
      on: {
        'cell.open': { guard: 'canOpen', actions: ['dig', 'score'] },
        'cell.chord': { guard: 'canChord', actions: ['dig', 'score'] },
        'cell.flag': { guard: 'canFlag', actions: 'toggleFlag' },
        'tool.select': {
          actions: { type: 'selectTool', params: ({ event }) => ({ tool: event.tool }) },
        },
      },
    },
    frozen: {
      description: 'A mine was hit, and has its flag. The seat says when play goes on.',
      entry: ['freeze', { type: 'cue', params: { cue: 'boom' } }],
      on: { go: 'playing' },
    },
    won: {
      description: 'The board is clear.',
      entry: ['flagMines', { type: 'cue', params: { cue: 'clear' } }],
    },
  },
});

function cellOf(event: MinesweeperRaceEvent): number {
  assertEvent(event, ['cell.open', 'cell.flag', 'cell.chord']);
  return event.cell;
}

export type MinesweeperRaceSnapshot = SnapshotFrom<typeof minesweeperRaceMachine>;

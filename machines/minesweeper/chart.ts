import {
  assertEvent,
  assign,
  emit,
  enqueueActions,
  fromPromise,
  setup,
  type SnapshotFrom,
} from 'xstate';
import { beats, type Cue, type GameCommand, type GameInput, type GameReport } from '../game.ts';
import { started, stopped } from '../stopwatch.ts';
import { areFlagsExact, countCells, isEverySafeCellOpen, withLayout } from './board.ts';
import { cellTable } from './cell-table.ts';
import {
  dealRequest,
  hasFreshBoom,
  initialContext,
  nextGame,
  resultOf,
  saveOf,
  withMove,
  type MinesweeperContext,
  type MinesweeperOptions,
  type Tool,
} from './context.ts';
import { dealClassic, type DealRequest } from './deal.ts';
import type { Layout } from './layout.ts';
import { canFlag, canOpen, chordTargets, flagRemainingMines } from './moves.ts';
import { sizeProblem, type BoardSize } from './sizes.ts';

export type Move = { type: 'cell.open' | 'cell.flag' | 'cell.chord'; cell: number };

export type MinesweeperEvent =
  | GameCommand
  | Move
  | { type: 'tool.select'; tool: Tool }
  | { type: 'keepPlaying' }
  | { type: 'restart' }
  | { type: 'size.browse' }
  | { type: 'size.customise' }
  | { type: 'size.choose'; size: BoardSize }
  | { type: 'size.cancel' };

export const minesweeperMachine = setup({
  types: {
    context: {} as MinesweeperContext,
    events: {} as MinesweeperEvent,
    emitted: {} as GameReport,
    input: {} as GameInput<MinesweeperOptions> | undefined,
  },
  actors: {
    dealer: fromPromise<Layout, DealRequest>(({ input }) => Promise.resolve(dealClassic(input))),
  },
  delays: { explosionTime: 1200, saveInterval: 5000 },
  guards: {
    isRestored: ({ context }) => context.moves.length > 0,
    canOpen: ({ context, event }) => canOpen(cellTable, context.board, cellOf(event)),
    canFlag: ({ context, event }) => canFlag(cellTable, context.board, cellOf(event)),
    canChord: ({ context, event }) =>
      chordTargets(cellTable, context.board, cellOf(event)).length > 0,
    canOpenFixedLayout: ({ context, event }) =>
      'layout' in context.options && canOpen(cellTable, context.board, cellOf(event)),
    isPossibleSize: ({ event }) => !sizeProblem(sizeOf(event)),
    hasResult: ({ context }) => context.result !== null,
    mineWentOff: ({ context }) => hasFreshBoom(context),
    everySafeCellIsOpen: ({ context }) => isEverySafeCellOpen(context.board),
    // Never true after Keep playing: a mine that went off cannot take a flag.
    flagsAreExact: ({ context }) => areFlagsExact(context.board),
  },
  actions: {
    cue: emit((_, { cue }: { cue: Cue }) => ({ type: 'cue' as const, cue })),
    aim: assign({ lastCell: ({ event }) => cellOf(event) }),
    countDeal: assign({ deals: ({ context }) => context.deals + 1 }),
    layMines: assign({
      board: ({ context }, { layout }: { layout: Layout }) => withLayout(context.board, layout),
    }),
    dig: enqueueActions(({ context, event, enqueue }) => {
      const played = withMove(context, event.type === 'cell.chord' ? 'chord' : 'open');
      enqueue.assign(played);
      const opened = countCells(played.board, 'blank') - countCells(context.board, 'blank');
      if (opened > 0) enqueue.emit({ type: 'cue', cue: opened > 1 ? 'sweep' : 'hit' });
    }),
    toggleFlag: enqueueActions(({ context, enqueue }) => {
      enqueue.assign(withMove(context, 'flag'));
      const wasFlagged = context.board.cells[context.lastCell] === 'flag';
      enqueue.emit({ type: 'cue', cue: wasFlagged ? 'unmark' : 'mark' });
    }),
    // Not after a losing move: restoring that would forgive the mine and keep the game ranked.
    save: enqueueActions(({ context, enqueue }) => {
      if (!hasFreshBoom(context)) enqueue.emit({ type: 'save', save: saveOf(context) });
    }),
    dropSave: emit({ type: 'save', save: null }),
    flagMines: assign({ board: ({ context }) => flagRemainingMines(cellTable, context.board) }),
    selectTool: assign(({ event }) => {
      assertEvent(event, 'tool.select');
      return { tool: event.tool };
    }),
    startTimer: assign({ stopwatch: ({ context }) => started(context.stopwatch, context.now()) }),
    stopTimer: assign({ stopwatch: ({ context }) => stopped(context.stopwatch, context.now()) }),
    forgiveBooms: assign({ forgivenBooms: ({ context }) => countCells(context.board, 'boom') }),
    // One board has one result: playing on after a loss does not change it.
    report: enqueueActions(({ context, enqueue }, { outcome }: { outcome: 'won' | 'lost' }) => {
      if (context.result) return;
      const result = resultOf(context, outcome);
      enqueue.assign({ result });
      enqueue.emit({ type: 'result', result });

      const { category, score } = result;
      const best = { category, score, better: 'lower' } as const;
      if (!result.ranked || !beats(best, context.bests[category])) return;
      enqueue.assign({ bests: { ...context.bests, [category]: score }, isNewBest: true });
      enqueue.emit({ type: 'best', best });
    }),
    newGame: assign(({ context }) => nextGame(context, context.options)),
    newGameOfSize: assign(({ context, event }) => nextGame(context, { size: sizeOf(event) })),
  },
}).createMachine({
  id: 'minesweeper',
  description: 'Open every safe cell, or flag every mine.',
  context: ({ input }) => initialContext(input),
  initial: 'starting',
  on: { quit: '.closed' },
  states: {
    starting: {
      description: 'A saved game comes back paused.',
      always: [{ guard: 'isRestored', target: 'paused' }, { target: 'ready' }],
    },
    ready: {
      description: 'Nothing is open yet. Flags may be placed.',
      initial: 'fresh',
      on: {
        'cell.open': [
          { guard: 'canOpenFixedLayout', target: 'playing', actions: ['aim', 'dig'] },
          { guard: 'canOpen', target: 'dealing', actions: 'aim' },
        ],
        'cell.flag': { guard: 'canFlag', actions: ['aim', 'toggleFlag'] },
        'tool.select': { actions: 'selectTool' },
        'size.browse': 'choosing',
      },
      states: {
        fresh: { description: 'Says how to play.' },
        dealFailed: { description: 'Says that the deal failed.' },
      },
    },
    dealing: {
      description: 'Lays the mines, away from the first cell.',
      entry: 'countDeal',
      invoke: {
        id: 'dealer',
        src: 'dealer',
        input: ({ context }) => dealRequest(context),
        onDone: {
          target: 'playing',
          actions: [{ type: 'layMines', params: ({ event }) => ({ layout: event.output }) }, 'dig'],
        },
        onError: 'ready.dealFailed',
      },
      on: { pause: { target: 'ready', description: 'The timer must not start unwatched.' } },
    },
    playing: {
      description: 'The timer runs.',
      entry: ['startTimer', 'save'],
      exit: 'stopTimer',
      after: { saveInterval: { target: 'playing', reenter: true, description: 'Saves the time.' } },
      always: [
        { guard: 'mineWentOff', target: 'exploding' },
        {
          guard: 'everySafeCellIsOpen',
          target: 'won',
          actions: ['flagMines', { type: 'cue', params: { cue: 'win' } }],
        },
        { guard: 'flagsAreExact', target: 'won', actions: { type: 'cue', params: { cue: 'win' } } },
      ],
      on: {
        'cell.open': { guard: 'canOpen', actions: ['aim', 'dig', 'save'] },
        'cell.chord': { guard: 'canChord', actions: ['aim', 'dig', 'save'] },
        'cell.flag': { guard: 'canFlag', actions: ['aim', 'toggleFlag', 'save'] },
        'tool.select': { actions: 'selectTool' },
        pause: { target: 'paused', actions: 'save' },
      },
    },
    paused: {
      description: 'The board is hidden and the timer stands.',
      on: { resume: 'playing', restart: { target: 'ready', actions: ['newGame', 'dropSave'] } },
    },
    exploding: {
      description: 'A mine goes off. No move counts.',
      // The save goes first, so that a game whose result is stored can never come back.
      entry: [
        'dropSave',
        { type: 'report', params: { outcome: 'lost' } },
        { type: 'cue', params: { cue: 'boom' } },
      ],
      after: { explosionTime: 'lost' },
    },
    lost: {
      description: 'The mines and wrong flags show.',
      on: {
        keepPlaying: { target: 'playing', actions: 'forgiveBooms' },
        restart: { target: 'ready', actions: 'newGame' },
        'size.browse': 'choosing',
      },
    },
    won: {
      description: 'The board is solved.',
      entry: ['dropSave', { type: 'report', params: { outcome: 'won' } }],
      on: {
        restart: { target: 'ready', actions: 'newGame' },
        'size.browse': 'choosing',
      },
    },
    choosing: {
      description: 'The player picks another board, or goes back to this one.',
      initial: 'preset',
      on: {
        'size.choose': { guard: 'isPossibleSize', target: 'ready', actions: 'newGameOfSize' },
        'size.cancel': [
          { guard: 'mineWentOff', target: 'lost' },
          { guard: 'hasResult', target: 'won' },
          { target: 'ready' },
        ],
      },
      states: {
        preset: { description: 'Offers the four presets.', on: { 'size.customise': 'custom' } },
        custom: { description: 'Asks for a width, a height and a number of mines.' },
      },
    },
    closed: { type: 'final', description: 'The player has left.' },
  },
});

function cellOf(event: MinesweeperEvent): number {
  assertEvent(event, ['cell.open', 'cell.flag', 'cell.chord']);
  return event.cell;
}

function sizeOf(event: MinesweeperEvent): BoardSize {
  assertEvent(event, 'size.choose');
  return event.size;
}

export type MinesweeperSnapshot = SnapshotFrom<typeof minesweeperMachine>;

export type MinesweeperPhase =
  'ready' | 'dealing' | 'playing' | 'paused' | 'exploding' | 'lost' | 'won' | 'choosing' | 'closed';

/** The state under the name that the rules and `data-state` give it. */
export function minesweeperPhase({ value }: MinesweeperSnapshot): MinesweeperPhase {
  // No snapshot is ever taken in `starting`.
  if (typeof value === 'string') return value as MinesweeperPhase;
  return 'ready' in value ? 'ready' : 'choosing';
}

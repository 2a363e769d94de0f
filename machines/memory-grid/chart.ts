import { assertEvent, assign, emit, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Cue, GameCommand, GameInput, GameReport, GameResult } from '../game.ts';
import { createRandom } from '../random.ts';
import { initialContext, saveOf, type MemoryGridContext } from './context.ts';
import {
  CATEGORY,
  NEW_RUN,
  dealRound,
  isFairRun,
  isUnfound,
  isUnlit,
  nextLevel,
  pointsFor,
  tilesLeft,
} from './rules.ts';

export const REVEAL_MS = 1200;

export type MemoryGridEvent =
  | GameCommand
  | { type: 'tile.tap'; tile: number }
  | { type: 'retry' }
  | { type: 'restart' }
  | { type: 'restart.ask' };

export const memoryGridMachine = setup({
  types: {
    context: {} as MemoryGridContext,
    events: {} as MemoryGridEvent,
    emitted: {} as GameReport,
    input: {} as GameInput | undefined,
  },
  delays: { revealTime: REVEAL_MS, correctTime: 700, wrongTime: 1000 },
  guards: {
    isRestored: ({ context }) => context.isRestored,
    isLastLitTile: ({ context: { round }, event }) =>
      isUnfound(round, tappedTile(event)) && tilesLeft(round) === 1,
    isLitTile: ({ context, event }) => isUnfound(context.round, tappedTile(event)),
    isUnlitTile: ({ context, event }) => isUnlit(context.round, tappedTile(event)),
  },
  actions: {
    cue: emit((_, { cue }: { cue: Cue }) => ({ type: 'cue' as const, cue })),
    dealPattern: assign(({ context: { seed, deals, run } }) => ({
      round: dealRound(run.level, createRandom(seed, deals)),
      deals: deals + 1,
    })),
    markFound: assign({
      round: ({ context: { round }, event }) => ({
        ...round,
        found: [...round.found, tappedTile(event)],
      }),
    }),
    markMiss: assign({
      round: ({ context, event }) => ({ ...context.round, miss: tappedTile(event) }),
    }),
    scoreRound: enqueueActions(({ context: { run, round, best }, enqueue }) => {
      const score = run.score + pointsFor(round);
      enqueue.assign({ run: { ...run, score }, best: Math.max(best, score) });
      if (score <= best) return;
      enqueue.emit({ type: 'best', best: { category: CATEGORY, score, better: 'higher' } });
    }),
    levelUp: assign({ run: ({ context: { run } }) => ({ ...run, level: nextLevel(run.level) }) }),
    countRevealPause: assign({
      run: ({ context: { run } }) => ({ ...run, revealPauses: run.revealPauses + 1 }),
    }),
    // A run reports once: at its first miss, or on being left with points and no miss.
    reportRun: enqueueActions(({ context, enqueue }, { outcome }: Pick<GameResult, 'outcome'>) => {
      const { run, rankable } = context;
      if (context.result || (outcome === 'left' && run.score === 0)) return;
      const ranked = rankable && isFairRun(run);
      const result = { category: CATEGORY, score: run.score, outcome, ranked };
      enqueue.assign({ result });
      enqueue.emit({ type: 'result', result });
    }),
    save: emit(({ context }) => ({ type: 'save' as const, save: saveOf(context) })),
    newRun: assign({ run: NEW_RUN, result: null }),
  },
}).createMachine({
  id: 'memory-grid',
  description: 'Remember which tiles lit up, then tap them.',
  context: ({ input }) => initialContext(input),
  initial: 'starting',
  on: {
    restart: {
      target: '.running',
      actions: [{ type: 'reportRun', params: { outcome: 'left' } }, 'newRun'],
    },
    quit: { target: '.closed', actions: { type: 'reportRun', params: { outcome: 'left' } } },
  },
  states: {
    starting: {
      description: 'A saved run comes back paused.',
      always: [{ guard: 'isRestored', target: 'paused' }, { target: 'running' }],
    },
    running: {
      description: 'A round is on the board.',
      initial: 'reveal',
      on: { pause: 'paused', 'restart.ask': 'paused.confirming' },
      states: {
        reveal: {
          description: 'A new pattern is lit.',
          entry: ['dealPattern', 'save'],
          after: { revealTime: 'input' },
          on: {
            pause: { target: '#memory-grid.paused', actions: 'countRevealPause' },
            'restart.ask': {
              target: '#memory-grid.paused.confirming',
              actions: 'countRevealPause',
            },
          },
        },
        input: {
          description: 'The pattern is hidden. Taps count.',
          on: {
            'tile.tap': [
              {
                guard: 'isLastLitTile',
                target: 'correct',
                // Not an entry action: resuming re-enters `correct`, and must not score again.
                actions: ['markFound', 'scoreRound', { type: 'cue', params: { cue: 'clear' } }],
              },
              {
                guard: 'isLitTile',
                actions: ['markFound', { type: 'cue', params: { cue: 'hit' } }],
              },
              {
                guard: 'isUnlitTile',
                target: 'wrong',
                actions: [
                  'markMiss',
                  { type: 'reportRun', params: { outcome: 'lost' } },
                  { type: 'cue', params: { cue: 'miss' } },
                ],
              },
            ],
          },
        },
        correct: {
          description: 'Every lit tile was found.',
          entry: 'save',
          after: { correctTime: { target: 'reveal', actions: 'levelUp' } },
        },
        wrong: {
          description: 'An unlit tile was tapped. The answer shows.',
          entry: 'save',
          after: { wrongTime: '#memory-grid.gameover' },
        },
        interrupted: { type: 'history', description: 'Where the pause came.' },
      },
    },
    paused: {
      description: 'The board is hidden.',
      initial: 'waiting',
      on: { resume: 'running.interrupted' },
      states: {
        waiting: {
          description: 'Waits for the player.',
          on: { 'restart.ask': 'confirming' },
        },
        confirming: { description: 'Asks whether to give up the run.' },
      },
    },
    gameover: {
      description: 'Offers the same level again, or a new run.',
      on: { retry: 'running' },
    },
    closed: { type: 'final', description: 'The player has left.' },
  },
});

function tappedTile(event: MemoryGridEvent): number {
  assertEvent(event, 'tile.tap');
  return event.tile;
}

export type MemoryGridSnapshot = SnapshotFrom<typeof memoryGridMachine>;

export type MemoryGridPhase =
  'reveal' | 'input' | 'correct' | 'wrong' | 'gameover' | 'paused' | 'closed';

/** The state under the name that the rules and `data-state` give it. */
export function memoryGridPhase({ value }: MemoryGridSnapshot): MemoryGridPhase {
  // No snapshot is ever taken in `starting`.
  if (typeof value === 'string') return value as MemoryGridPhase;
  return 'running' in value ? value.running : 'paused';
}

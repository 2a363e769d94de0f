import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { solverActor } from '../actors.ts';
import type { CellState } from '../board.ts';
import type { Position } from '../questions.ts';
import type { Advice, BestOdds, Step } from '../solver/proof.ts';
import { abridged, cellsLeft } from './steps.ts';

export interface HintContext {
  /** What is left of the proof. The first step is the one that shows. */
  steps: readonly Step[];
  /** Whether the proof is of a wrong flag. */
  correctsFlag: boolean;
  best: BestOdds | null;
}

export type HintEvent =
  | { type: 'ask'; position: Position }
  /** The player has made a move on `cell`, which left the board's cells so. */
  | { type: 'moved'; cell: number; cells: readonly CellState[] }
  | { type: 'dismiss' };

/** What a view asks with `hasTag`. */
export type HintTag = 'thinking' | 'showingStep' | 'pointing' | 'guessing' | 'stumped';

export const hintMachine = setup({
  types: { context: {} as HintContext, events: {} as HintEvent, tags: {} as HintTag },
  actors: { adviser: solverActor('advise') },
  guards: {
    isGuess: ({ context }) => context.best !== null,
    hasNextStep: ({ context }) => context.steps.length > 1,
    finishesEarlyStep: ({ context, event }) =>
      context.steps.length > 1 && progressOf(context, event) === 'finished',
    followsStep: ({ context, event }) => progressOf(context, event) === 'begun',
    isOnKnownMine: ({ context: { steps }, event }) =>
      event.type === 'moved' && (steps[0]?.knownMines.includes(event.cell) ?? false),
  },
  actions: {
    takeAdvice: assign((_, { advice }: { advice: Advice }) => ({
      steps: advice.kind === 'guess' ? [] : abridged(advice.proof.steps),
      correctsFlag: advice.kind === 'wrongFlag',
      best: advice.kind === 'guess' ? advice.best : null,
    })),
    nextStep: assign({ steps: ({ context }) => context.steps.slice(1) }),
  },
}).createMachine({
  id: 'hint',
  description: 'Shows a proof one thought at a time: first where to look, then what follows.',
  context: { steps: [], correctsFlag: false, best: null },
  initial: 'hidden',
  on: { moved: '.hidden', dismiss: '.hidden' },
  states: {
    hidden: { description: 'No hint shows.', on: { ask: 'thinking' } },
    thinking: {
      description: 'The solver looks for the simplest proof.',
      tags: ['thinking'],
      invoke: {
        id: 'adviser',
        src: 'adviser',
        input: ({ event }) => {
          assertEvent(event, 'ask');
          return event.position;
        },
        onDone: {
          target: 'proving',
          actions: { type: 'takeAdvice', params: ({ event }) => ({ advice: event.output }) },
        },
        onError: 'stumped',
      },
    },
    proving: {
      description: 'A step stays up while the player follows it.',
      tags: ['showingStep'],
      initial: 'pointing',
      always: { guard: 'isGuess', target: 'guessing' },
      on: {
        moved: [
          { guard: 'finishesEarlyStep', target: '.pointing', actions: 'nextStep' },
          { guard: 'followsStep', target: '.concluding' },
          { guard: 'isOnKnownMine', description: 'Flagging a mine that it shows leaves it up.' },
        ],
      },
      states: {
        pointing: {
          description: 'Only the clues are lit.',
          tags: ['pointing'],
          on: { ask: 'concluding' },
        },
        concluding: {
          description: 'Shows what follows, and says why.',
          on: { ask: { guard: 'hasNextStep', target: 'pointing', actions: 'nextStep' } },
        },
      },
    },
    guessing: { description: 'No cell is safe. Shows the best odds.', tags: ['guessing'] },
    stumped: {
      description: 'Says that the solver found no answer.',
      tags: ['stumped'],
      on: { ask: 'thinking' },
    },
  },
});

type Progress = 'strayed' | 'begun' | 'finished';

function progressOf({ steps: [step] }: HintContext, event: HintEvent): Progress {
  assertEvent(event, 'moved');
  if (!step?.cells.includes(event.cell)) return 'strayed';
  return cellsLeft(step, event.cells).length > 0 ? 'begun' : 'finished';
}

export type HintSnapshot = SnapshotFrom<typeof hintMachine>;

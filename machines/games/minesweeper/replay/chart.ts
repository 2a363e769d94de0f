import { assign, raise, setup, type SnapshotFrom } from 'xstate';
import { solverActor } from '../actors.ts';
import { boardAfter, countDigs, type Recording } from '../history.ts';
import { positionOf } from '../questions.ts';

export interface ReplayInput extends Recording {
  /** Whether the mines were laid after the first dig, and away from it. */
  isDealt?: boolean;
}

export interface ReplayContext extends ReplayInput {
  /** How many of the moves have been played. */
  played: number;
  /** Each cell's chance of being a mine, as the player could have known it. */
  chances: readonly number[];
}

export type ReplayEvent =
  | { type: 'play' | 'stop' | 'odds.toggle' | 'board.changed' }
  /** Stops with so many moves played. */
  | { type: 'seek'; to: number };

/** What a view asks with `hasTag`. */
export type ReplayTag = 'running' | 'showingOdds' | 'oddsUnknown' | 'riskless';

export const replayMachine = setup({
  types: {
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    tags: {} as ReplayTag,
    input: {} as ReplayInput,
  },
  actors: { oddsmaker: solverActor('weigh') },
  delays: { moveTime: 600 },
  guards: {
    isAtEnd: ({ context }) => context.played === context.moves.length,
    isBeforeDeal: ({ context: { isDealt = false, moves, played } }) =>
      isDealt && countDigs(moves.slice(0, played)) === 0,
    isOtherMove: ({ context: { played, moves }, event }) =>
      event.type === 'seek' &&
      event.to !== played &&
      Number.isInteger(event.to) &&
      event.to >= 0 &&
      event.to <= moves.length,
  },
  actions: {
    advance: assign({ played: ({ context }) => context.played + 1 }),
    rewind: assign({ played: 0 }),
    seek: assign((_, { to }: { to: number }) => ({ played: to })),
    tellOdds: raise({ type: 'board.changed' }),
    setChances: assign((_, { chances }: { chances: number[] }) => ({ chances })),
  },
}).createMachine({
  id: 'replay',
  type: 'parallel',
  description: 'Plays a finished game back, move by move.',
  context: ({ input }) => ({ ...input, played: 0, chances: [] }),
  states: {
    tape: {
      description: 'Which move shows.',
      initial: 'running',
      on: {
        seek: {
          guard: 'isOtherMove',
          target: '.stopped',
          actions: [{ type: 'seek', params: ({ event }) => ({ to: event.to }) }, 'tellOdds'],
        },
      },
      states: {
        running: {
          description: 'Moves on by itself.',
          tags: ['running'],
          always: { guard: 'isAtEnd', target: 'stopped' },
          after: {
            moveTime: { target: 'running', reenter: true, actions: ['advance', 'tellOdds'] },
          },
          on: { stop: 'stopped' },
        },
        stopped: {
          description: 'Stands on one move.',
          on: {
            play: [
              { guard: 'isAtEnd', target: 'running', actions: ['rewind', 'tellOdds'] },
              { target: 'running' },
            ],
          },
        },
      },
    },
    odds: {
      description: 'Whether each covered cell shows its chance.',
      initial: 'off',
      states: {
        off: { description: 'The board shows as it was played.', on: { 'odds.toggle': 'on' } },
        on: {
          description: 'The odds follow the board.',
          tags: ['showingOdds'],
          initial: 'working',
          exit: { type: 'setChances', params: { chances: [] } },
          on: { 'odds.toggle': 'off', 'board.changed': '.working' },
          states: {
            working: {
              description: 'The solver counts the layouts.',
              always: {
                guard: 'isBeforeDeal',
                target: 'riskless',
                actions: { type: 'setChances', params: { chances: [] } },
              },
              invoke: {
                id: 'oddsmaker',
                src: 'oddsmaker',
                input: ({ context }) => positionOf(boardAfter(context, context.played), 0),
                onDone: {
                  target: 'shown',
                  actions: {
                    type: 'setChances',
                    params: ({ event }) => ({ chances: event.output }),
                  },
                },
                onError: {
                  target: 'unknown',
                  actions: { type: 'setChances', params: { chances: [] } },
                },
              },
            },
            shown: { description: 'Every chance is exact.' },
            riskless: {
              description: 'Says that the first dig is always safe.',
              tags: ['riskless'],
            },
            unknown: {
              description: 'Says that the solver found no answer.',
              tags: ['oddsUnknown'],
            },
          },
        },
      },
    },
  },
});

export type ReplaySnapshot = SnapshotFrom<typeof replayMachine>;

import {
  assertEvent,
  assign,
  enqueueActions,
  raise,
  sendTo,
  setup,
  stopChild,
  type AnyActorRef,
  type AnyStateMachine,
  type SnapshotFrom,
} from 'xstate';
import type { RaceCommand, RaceInput } from '../../race.ts';
import { symmetryAt } from '../../symmetry.ts';
import { msUntil, timeOn } from '../context.ts';
import {
  initialContext,
  isBeforeDrop,
  isInTime,
  timeOf,
  type SeatContext,
  type SeatEvent,
  type SeatInput,
  type SeatNews,
} from './context.ts';

/** A seat drops out after both, unless the others have stopped playing too. */
const QUIET_MS = 35_000;
const WARNING_MS = 10_000;

/** What a view asks with `hasTag`. */
export type SeatTag = 'free' | 'playing' | 'held' | 'warned' | 'askingToLeave' | 'pickingLanguage';

/** XState's `spawn`. Its own type allows an id only for actors listed in `setup`. */
type Spawn = (machine: AnyStateMachine, options: { id: string; input: RaceInput }) => AnyActorRef;

export const seatMachine = setup({
  types: {
    context: {} as SeatContext,
    events: {} as SeatEvent,
    tags: {} as SeatTag,
    input: {} as SeatInput,
  },
  delays: {
    holdTime: ({ context }) => msUntil(context, context.opensAt),
    quietTime: ({ context }) => msUntil(context, context.activeAt + QUIET_MS),
    warningTime: ({ context }) => msUntil(context, context.dropsAt ?? 0),
    questionTime: 5000,
  },
  guards: {
    startsTaken: ({ context }) => context.isTaken,
    hasLook: ({ context }) => timeOn(context) < context.opensAt,
    isInTime: ({ context, event }) => isInTime(context, event),
    isHoldOver: ({ context, event }) => timeOf(context, event) >= context.opensAt,
    isDropDue: ({ context, event }) => !isBeforeDrop(context, event),
    isBeforeDrop: ({ context, event }) => isBeforeDrop(context, event),
  },
  actions: {
    report: sendTo(
      ({ context }) => context.match,
      ({ context }, { at = timeOn(context), ...news }: SeatNews & { at?: number }) => ({
        ...news,
        seat: context.seat,
        at,
      }),
    ),
    setClock: assign(({ event }) => {
      assertEvent(event, ['pause', 'resume']);
      return { clock: event.clock };
    }),
    setLanguage: assign(({ event }) => {
      assertEvent(event, 'language.set');
      return { language: event.language };
    }),
    forgetPlayer: assign({ language: null, isTaken: false }),

    startBoard: assign(({ context, event, spawn, self }) => {
      assertEvent(event, 'round');
      const { puzzle, opensAt, closesAt } = event;
      const input = { puzzle, symmetry: symmetryAt(context.seat), seat: self };
      (spawn as unknown as Spawn)(context.board, { id: 'board', input });
      return { opensAt, closesAt };
    }),
    stopBoard: stopChild('board'),
    letBoardGo: sendTo('board', { type: 'go' } satisfies RaceCommand),
    passMove: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'move');
      enqueue.assign({ movedAt: timeOf(context, event) });
      enqueue.sendTo('board', event.move);
    }),
    hearAgain: raise(({ event }) => event),
    freeze: assign(({ context, event }) => {
      assertEvent(event, 'freeze');
      const opensAt = context.movedAt + event.ms;
      return { opensAt, activeAt: Math.max(context.activeAt, opensAt) };
    }),
    closeRound: assign(({ event }) => {
      assertEvent(event, 'close');
      return { closesAt: event.closesAt };
    }),

    noteActive: assign(({ context, event }) => ({
      activeAt: Math.max(context.activeAt, timeOf(context, event)),
      dropsAt: null,
    })),
    noteWarning: assign(({ event }) => {
      assertEvent(event, 'warn');
      return { dropsAt: event.at + WARNING_MS };
    }),
  },
}).createMachine({
  id: 'seat',
  description: 'One place in a match. It passes on to its board the moves that come in time.',
  context: ({ input }) => initialContext(input),
  type: 'parallel',
  on: { pause: { actions: 'setClock' }, resume: { actions: 'setClock' } },
  states: {
    place: {
      description: 'Whether anyone sits here, and what they are doing.',
      initial: 'starting',
      states: {
        starting: {
          description: 'A match that starts at once has its seats taken.',
          always: [{ guard: 'startsTaken', target: 'taken' }, { target: 'free' }],
        },
        free: {
          description: 'Invites a player.',
          tags: ['free'],
          on: {
            join: {
              target: 'taken',
              actions: [
                { type: 'report', params: { type: 'seat.joined' } },
                { type: 'report', params: { type: 'seat.cue', cue: 'mark' } },
              ],
            },
          },
        },
        taken: {
          description: 'A player sits here.',
          initial: 'waiting',
          exit: ['stopBoard', 'forgetPlayer'],
          on: {
            leave: { target: 'free', actions: { type: 'report', params: { type: 'seat.left' } } },
            clear: { target: '.waiting', actions: 'stopBoard' },
            cue: {
              actions: {
                type: 'report',
                params: ({ event }) => ({ type: 'seat.cue', cue: event.cue }),
              },
            },
            score: {
              actions: {
                type: 'report',
                params: ({ context, event }) => ({
                  ...event,
                  type: 'seat.scored',
                  at: context.movedAt,
                }),
              },
            },
          },
          states: {
            waiting: {
              description: 'Has no board: before a match, after it, or having joined late.',
              on: {
                round: { target: 'playing', actions: ['noteActive', 'startBoard'] },
                touch: { actions: { type: 'report', params: { type: 'seat.touched' } } },
              },
            },
            playing: {
              description: 'The game’s board runs as a child actor, a new one for each round.',
              tags: ['playing'],
              type: 'parallel',
              on: {
                pause: { target: 'paused', actions: 'setClock' },
                close: { actions: 'closeRound' },
              },
              states: {
                moves: {
                  description: 'Whether moves count.',
                  initial: 'dealt',
                  on: { round: { target: '.dealt', actions: ['stopBoard', 'startBoard'] } },
                  states: {
                    dealt: {
                      description: 'Some puzzles are looked at first.',
                      always: [{ guard: 'hasLook', target: 'held' }, { target: 'open' }],
                    },
                    held: {
                      description: 'The player looks, or sits out a freeze.',
                      tags: ['held'],
                      after: { holdTime: 'open' },
                      on: {
                        move: {
                          guard: 'isHoldOver',
                          target: 'open',
                          actions: 'hearAgain',
                          description: 'The delay is due, and only has not fired yet.',
                        },
                      },
                    },
                    open: {
                      description: 'Moves go to the board until the round closes.',
                      entry: 'letBoardGo',
                      on: {
                        move: { guard: 'isInTime', actions: 'passMove' },
                        freeze: { target: 'held', actions: 'freeze' },
                      },
                    },
                  },
                },
                presence: {
                  description: 'Whether the player is still there.',
                  initial: 'active',
                  on: {
                    touch: {
                      guard: 'isBeforeDrop',
                      target: '.active',
                      actions: ['noteActive', { type: 'report', params: { type: 'seat.touched' } }],
                    },
                    move: {
                      guard: 'isBeforeDrop',
                      target: '.active',
                      actions: ['noteActive', { type: 'report', params: { type: 'seat.touched' } }],
                    },
                    freeze: '.active',
                  },
                  states: {
                    active: {
                      description: 'Has touched lately.',
                      after: {
                        quietTime: {
                          target: 'quiet',
                          actions: { type: 'report', params: { type: 'seat.quiet' } },
                        },
                      },
                    },
                    quiet: {
                      description: 'The match warns it if, or when, others play on.',
                      on: { warn: { target: 'warned', actions: 'noteWarning' } },
                    },
                    warned: {
                      description: 'Asks whether anyone is there.',
                      tags: ['warned'],
                      on: {
                        join: {
                          guard: 'isDropDue',
                          target: '#seat.place.free',
                          actions: [{ type: 'report', params: { type: 'seat.left' } }, 'hearAgain'],
                          description: 'The delay is due, and only has not fired yet.',
                        },
                      },
                      after: {
                        warningTime: {
                          target: '#seat.place.free',
                          actions: { type: 'report', params: { type: 'seat.left' } },
                        },
                      },
                    },
                  },
                },
                interrupted: {
                  type: 'history',
                  history: 'deep',
                  description: 'Where the pause came.',
                },
              },
            },
            paused: {
              description: 'The match’s clock stands.',
              tags: ['playing'],
              on: { resume: { target: 'playing.interrupted', actions: 'setClock' } },
            },
          },
        },
      },
    },
    question: {
      description: 'What this seat alone is asked. The others play on.',
      initial: 'none',
      on: {
        'language.set': { target: '.none', actions: 'setLanguage' },
        stay: '.none',
        leave: '.none',
        round: '.none',
        clear: '.none',
      },
      states: {
        none: {
          description: 'Nothing is asked.',
          on: { 'leave.ask': 'leave', 'languages.open': 'language' },
        },
        leave: {
          description: 'Whether to leave. A slip of the hand goes away by itself.',
          tags: ['askingToLeave'],
          after: { questionTime: 'none' },
        },
        language: { description: 'Offers three or more languages.', tags: ['pickingLanguage'] },
      },
    },
  },
});

export type SeatSnapshot = SnapshotFrom<typeof seatMachine>;

export function boardOf({ children }: SeatSnapshot): AnyActorRef | undefined {
  return (children as Partial<Record<string, AnyActorRef>>).board;
}

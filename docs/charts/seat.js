// Gridlight's seat chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.
// - Nobody can click an `always`, so its guard is true on an added event instead: `assume …` in a
//   state that waits, and `enter …` on the parent of one that is left at once. A guard that is
//   true as a fresh machine starts is also true on `xstate.init`.

import { setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

const startsTaken = ({ event }) => event.type === 'enter starting if startsTaken';
const hasLook = ({ event }) => event.type === 'enter dealt if hasLook';

export const machine = setup({
  delays: {
    holdTime: 5000, // Varies. This is the first that the sample events give.
    quietTime: 35000, // Varies. This is a fresh machine’s.
    warningTime: 10000, // Varies. This is the first that the sample events give.
    questionTime: 5000,
  },
  guards: {
    isHoldOver: whenClicked('isHoldOver'),
    isInTime: whenClicked('isInTime'),
    isBeforeDrop: whenClicked('isBeforeDrop'),
    isDropDue: whenClicked('isDropDue'),
  },
  actions: {
    report: () => {},
    setClock: () => {},
    setLanguage: () => {},
    forgetPlayer: () => {},
    startBoard: () => {},
    stopBoard: () => {},
    letBoardGo: () => {},
    passMove: () => {},
    hearAgain: () => {},
    freeze: () => {},
    closeRound: () => {},
    noteActive: () => {},
    noteWarning: () => {},
  },
}).createMachine({
  id: 'seat',
  description: 'One place in a match. It passes on to its board the moves that come in time.',
  type: 'parallel',
  on: { pause: { actions: 'setClock' }, resume: { actions: 'setClock' } },
  states: {
    place: {
      description: 'Whether anyone sits here, and what they are doing.',
      initial: 'starting',
      on: {
        'enter starting if startsTaken': {
          target: '.starting',
          description: 'Added for the simulator.',
        },
        'enter starting otherwise': {
          target: '.starting',
          description: 'Added for the simulator.',
        },
      },
      states: {
        starting: {
          description: 'A match that starts at once has its seats taken.',
          always: [{ guard: startsTaken, target: 'taken' }, { target: 'free' }],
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
            cue: { actions: { type: 'report' } },
            score: { actions: { type: 'report' } },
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
                  on: {
                    round: { target: '.dealt', actions: ['stopBoard', 'startBoard'] },
                    'enter dealt if hasLook': {
                      target: '.dealt',
                      description: 'Added for the simulator.',
                    },
                    'enter dealt otherwise': {
                      target: '.dealt',
                      description: 'Added for the simulator.',
                    },
                  },
                  states: {
                    dealt: {
                      description: 'Some puzzles are looked at first.',
                      always: [{ guard: hasLook, target: 'held' }, { target: 'open' }],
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

// Gridlight's match chart, written by `npm run charts:export`.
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

const hasPair = ({ event }) =>
  event.type === 'enter starting if hasPair' ||
  event.type === 'xstate.init' ||
  event.type === 'assume hasPair';
const lacksPair = ({ event }) => event.type === 'assume lacksPair';
const isDeserted = ({ event }) => event.type === 'assume isDeserted';
const isDecided = ({ event }) => event.type === 'assume isDecided';
const isLastRound = ({ event }) => event.type === 'enter closing if isLastRound';

export const machine = setup({
  delays: {
    countdownTime: 5000, // Varies. This is the first that the sample events give.
    roundTime: 16000, // Varies. This is a fresh machine’s.
    restTime: 5000, // Varies. This is the first that the sample events give.
  },
  guards: {
    isTooSmall: whenClicked('isTooSmall'),
    hasRoom: whenClicked('hasRoom'),
  },
  actions: {
    addPlayer: () => {},
    removePlayer: () => {},
    fitSeats: () => {},
    setPace: () => {},
    startCountdown: () => {},
    shortenCountdown: () => {},
    stopClock: () => {},
    startClock: () => {},
    reportStart: () => {},
    reportFinish: () => {},
    nextRound: () => {},
    dealRound: () => {},
    noteScore: () => {},
    closeRound: () => {},
    passCue: () => {},
    notePresence: () => {},
    warnQuietSeats: () => {},
    cheer: () => {},
    clearBoards: () => {},
    nextMatch: () => {},
  },
}).createMachine({
  id: 'match',
  description: 'Two to four players race on the same puzzle. Each seat is a child actor.',
  initial: 'starting',
  on: {
    'seat.joined': { actions: 'addPlayer' },
    'seat.left': { actions: 'removePlayer' },
    'seat.scored': {
      actions: 'noteScore',
      description: 'Also once a round has closed: a move of that very moment counts.',
    },
    'seat.touched': { actions: ['notePresence', 'warnQuietSeats'] },
    'seat.quiet': { actions: ['notePresence', 'warnQuietSeats'] },
    'seat.cue': { actions: 'passCue' },
    room: [
      { guard: 'isTooSmall', target: '.cramped', actions: ['startClock', 'fitSeats'] },
      { actions: 'fitSeats' },
    ],
    pace: { actions: { type: 'setPace' } },
    quit: '.closed',
    'enter starting if hasPair': { target: '.starting', description: 'Added for the simulator.' },
    'enter starting otherwise': { target: '.starting', description: 'Added for the simulator.' },
  },
  states: {
    starting: {
      description: 'Seats that are taken from the start need no countdown.',
      always: [{ guard: hasPair, target: 'playing', actions: 'dealRound' }, { target: 'joining' }],
    },
    cramped: {
      description: 'The screen has no room for two seats.',
      tags: ['unstarted', 'cramped'],
      on: { room: { guard: 'hasRoom', target: 'joining', actions: ['nextMatch', 'fitSeats'] } },
    },
    joining: {
      description: 'Players take their seats.',
      tags: ['unstarted'],
      initial: 'waiting',
      states: {
        waiting: {
          description: 'Fewer than two are seated.',
          tags: ['waiting'],
          always: { guard: hasPair, target: 'counting', actions: 'startCountdown' },
          on: { 'assume hasPair': { description: 'Added for the simulator.' } },
        },
        counting: {
          description: 'Counts down. Taking the last seat cuts that short.',
          tags: ['countingDown'],
          always: { guard: lacksPair, target: 'waiting' },
          after: {
            countdownTime: { target: '#match.playing', actions: ['reportStart', 'dealRound'] },
          },
          on: {
            'seat.joined': {
              target: 'counting',
              reenter: true,
              actions: ['addPlayer', 'shortenCountdown'],
            },
            pause: { target: 'paused', actions: 'stopClock' },
            'assume lacksPair': { description: 'Added for the simulator.' },
          },
        },
        paused: {
          description: 'The countdown stands.',
          tags: ['paused'],
          always: { guard: lacksPair, target: 'waiting', actions: 'startClock' },
          on: {
            resume: { target: 'counting', actions: 'startClock' },
            'assume lacksPair': { description: 'Added for the simulator.' },
          },
        },
      },
    },
    playing: {
      description: 'It goes on for as long as anyone stays.',
      tags: ['playing'],
      initial: 'running',
      always: { guard: isDeserted, target: 'closed' },
      on: { 'assume isDeserted': { description: 'Added for the simulator.' } },
      states: {
        running: {
          description: 'The clock runs.',
          initial: 'round',
          on: {
            pause: { target: 'paused', actions: 'stopClock' },
            'enter closing if isLastRound': {
              target: '.closing',
              description: 'Added for the simulator.',
            },
            'enter closing otherwise': {
              target: '.closing',
              description: 'Added for the simulator.',
            },
          },
          states: {
            round: {
              description: 'Each seat plays its own copy of the puzzle.',
              always: { guard: isDecided, target: 'closing' },
              after: { roundTime: 'closing' },
              on: { 'assume isDecided': { description: 'Added for the simulator.' } },
            },
            closing: {
              description: 'Tells the seats the last moment at which a move counts.',
              entry: 'closeRound',
              always: [{ guard: isLastRound, target: '#match.over' }, { target: 'rest' }],
            },
            rest: {
              description: 'Shows who won the round.',
              tags: ['roundOver'],
              after: { restTime: { target: 'round', actions: ['nextRound', 'dealRound'] } },
            },
            interrupted: { type: 'history', description: 'Where the pause came.' },
          },
        },
        paused: {
          description: 'The boards are hidden. Only the host pauses, and any player resumes.',
          tags: ['paused'],
          on: { resume: { target: 'running.interrupted', actions: 'startClock' } },
        },
      },
    },
    over: {
      description: 'The winners are known.',
      tags: ['over'],
      initial: 'celebrating',
      entry: 'reportFinish',
      always: { guard: isDeserted, target: 'closed' },
      on: { 'assume isDeserted': { description: 'Added for the simulator.' } },
      states: {
        celebrating: {
          description: 'The boards stay, so that a last hasty tap presses nothing.',
          tags: ['roundOver'],
          after: { restTime: 'podium' },
        },
        podium: {
          description: 'Shows the places and the tally.',
          tags: ['podium'],
          entry: ['clearBoards', 'cheer'],
          on: { rematch: { target: '#match.joining.counting', actions: 'nextMatch' } },
        },
      },
    },
    closed: { type: 'final', description: 'Everyone has left, or the host has ended it.' },
  },
});

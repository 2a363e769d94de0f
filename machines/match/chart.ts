import { assertEvent, assign, emit, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { GameCommand, GameReport } from '../game.ts';
import { deriveSeed } from '../random.ts';
import { started, stopped } from '../stopwatch.ts';
import {
  SEATS,
  dueForWarning,
  initialContext,
  lineUp,
  msUntil,
  newPlayer,
  seated,
  timeOn,
  withPlayer,
  type MatchContext,
  type MatchInput,
} from './context.ts';
import { seatMachine } from './seat/chart.ts';
import type { SeatCommand, SeatReport } from './seat/context.ts';
import { decidedAt, tallyOf, winners } from './standings.ts';

/** A countdown leaves time to take a free seat, or to choose a language. */
const COUNTDOWN_MS = { withFreeSeat: 8000, full: 5000, rematch: 3000 };
const REST_MS = 2000;

export type MatchEvent =
  | GameCommand
  | SeatReport
  | { type: 'rematch' }
  /** One pan for each seat that the screen has room for. */
  | { type: 'room'; pans: readonly number[] };

/** What a view asks with `hasTag`. */
export type MatchTag =
  | 'unstarted'
  | 'cramped'
  | 'waiting'
  | 'countingDown'
  | 'playing'
  | 'roundOver'
  | 'paused'
  | 'over'
  | 'podium';

export const matchMachine = setup({
  types: {
    context: {} as MatchContext,
    events: {} as MatchEvent,
    emitted: {} as GameReport,
    tags: {} as MatchTag,
    input: {} as MatchInput,
  },
  actors: { seat: seatMachine },
  // Each is what is left until a time on the match's clock, so a pause takes nothing from it.
  delays: {
    countdownTime: ({ context }) => msUntil(context, context.dueAt),
    roundTime: ({ context }) => msUntil(context, context.closesAt),
    restTime: ({ context }) => msUntil(context, context.dueAt),
  },
  guards: {
    hasPair: ({ context }) => seated(context).length >= SEATS.min,
    lacksPair: ({ context }) => seated(context).length < SEATS.min,
    isDeserted: ({ context }) => lineUp(context).length === 0,
    isDecided: ({ context }) => decidedAt(context) < Infinity,
    isLastRound: ({ context }) => context.round === context.race.rounds - 1,
    isTooSmall: ({ event }) => event.type === 'room' && event.pans.length < SEATS.min,
    hasRoom: ({ event }) => event.type === 'room' && event.pans.length >= SEATS.min,
  },
  actions: {
    addPlayer: assign(({ context, event }) => {
      assertEvent(event, 'seat.joined');
      return { players: [...context.players, newPlayer(event.seat, event.at)] };
    }),
    removePlayer: assign(({ context, event }) => {
      assertEvent(event, 'seat.left');
      return { players: withPlayer(context, event.seat, () => ({ leftAt: event.at })) };
    }),
    fitSeats: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'room');
      const room = event.pans.length < SEATS.min ? [] : event.pans.slice(0, context.seats.length);
      enqueue.assign({ pans: room });
      for (const seat of context.seats.slice(room.length)) enqueue.sendTo(seat, { type: 'leave' });
    }),
    setPace: assign((_, { relaxed }: { relaxed: boolean }) => ({ relaxed })),

    startCountdown: assign({ dueAt: ({ context }) => timeOn(context) + countdownMs(context) }),
    shortenCountdown: assign({
      dueAt: ({ context }) => Math.min(context.dueAt, timeOn(context) + countdownMs(context)),
    }),
    stopClock: enqueueActions(({ context, enqueue }) => {
      const clock = stopped(context.clock, context.now());
      enqueue.assign({ clock });
      for (const seat of context.seats) enqueue.sendTo(seat, { type: 'pause', clock });
    }),
    startClock: enqueueActions(({ context, enqueue }) => {
      const clock = started(context.clock, context.now());
      enqueue.assign({ clock });
      for (const seat of context.seats) enqueue.sendTo(seat, { type: 'resume', clock });
    }),

    reportStart: emit({ type: 'start' }),
    reportFinish: emit({ type: 'finish' }),
    nextRound: assign({ round: ({ context }) => context.round + 1 }),
    dealRound: enqueueActions(({ context, enqueue }) => {
      const { race, seed, played, round, relaxed } = context;
      const { puzzle, lookMs, playMs } = race.deal(deriveSeed(seed, played), round, relaxed);
      const opensAt = timeOn(context) + lookMs;
      const closesAt = opensAt + playMs;
      const run = { round, points: 0, isSolved: false, doneAt: null };
      const playing = lineUp(context);
      const players = context.players.map((player) =>
        playing.includes(player) ? { ...player, runs: [...player.runs, run] } : player,
      );
      enqueue.assign({ players, opensAt, closesAt });
      const command: SeatCommand = { type: 'round', puzzle, opensAt, closesAt };
      for (const { seat } of playing) enqueue.sendTo(seatId(seat), command);
    }),
    noteScore: assign(({ context, event }) => {
      assertEvent(event, 'seat.scored');
      const { seat, points, outcome, at } = event;
      const { round } = context;
      const run = { round, points, isSolved: outcome === 'solved', doneAt: outcome ? at : null };
      return {
        players: withPlayer(context, seat, ({ runs }) => ({
          runs: runs.map((earlier) => (earlier.round === round ? run : earlier)),
        })),
      };
    }),
    closeRound: enqueueActions(({ context, enqueue }) => {
      const closesAt = Math.min(context.closesAt, decidedAt(context));
      enqueue.assign({ closesAt, dueAt: closesAt + REST_MS });
      for (const seat of context.seats) enqueue.sendTo(seat, { type: 'close', closesAt });
    }),
    passCue: emit(({ context, event }) => {
      assertEvent(event, 'seat.cue');
      return { type: 'cue' as const, cue: event.cue, pan: context.pans[event.seat] ?? 0 };
    }),

    notePresence: assign(({ context, event }) => {
      assertEvent(event, ['seat.touched', 'seat.quiet']);
      const isQuiet = event.type === 'seat.quiet';
      return {
        players: withPlayer(context, event.seat, ({ touchedAt }) => ({
          isQuiet,
          touchedAt: isQuiet ? touchedAt : event.at,
        })),
      };
    }),
    warnQuietSeats: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['seat.touched', 'seat.quiet']);
      for (const { seat } of dueForWarning(context, event.at)) {
        enqueue.assign(({ context: latest }) => ({
          players: withPlayer(latest, seat, () => ({ isQuiet: false })),
        }));
        enqueue.sendTo(seatId(seat), { type: 'warn', at: event.at } satisfies SeatCommand);
      }
    }),

    cheer: emit(({ context }) => {
      const [winner, another] = winners(context);
      const pan = winner && !another ? context.pans[winner.seat] : undefined;
      return { type: 'cue' as const, cue: 'win' as const, pan: pan ?? 0 };
    }),
    clearBoards: enqueueActions(({ context, enqueue }) => {
      for (const seat of context.seats) enqueue.sendTo(seat, { type: 'clear' });
    }),
    nextMatch: assign(({ context }) => ({
      players: seated(context).map((player) => ({
        ...player,
        isQuiet: false,
        runs: [],
        wins: tallyOf(context, player),
      })),
      played: context.played + 1,
      round: 0,
      dueAt: timeOn(context) + COUNTDOWN_MS.rematch,
    })),
  },
}).createMachine({
  id: 'match',
  description: 'Two to four players race on the same puzzle. Each seat is a child actor.',
  context: ({ input, spawn, self }) => {
    const context = initialContext(input);
    const { race, now, clock, players } = context;
    const shared = { board: race.machine, now, clock, match: self, isTaken: players.length > 0 };
    const seats = context.pans.map((_, seat) =>
      spawn('seat', { id: seatId(seat), input: { ...shared, seat } }),
    );
    return { ...context, seats };
  },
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
    pace: { actions: { type: 'setPace', params: ({ event }) => ({ relaxed: event.relaxed }) } },
    quit: '.closed',
  },
  states: {
    starting: {
      description: 'Seats that are taken from the start need no countdown.',
      always: [
        { guard: 'hasPair', target: 'playing', actions: 'dealRound' },
        { target: 'joining' },
      ],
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
          always: { guard: 'hasPair', target: 'counting', actions: 'startCountdown' },
        },
        counting: {
          description: 'Counts down. Taking the last seat cuts that short.',
          tags: ['countingDown'],
          always: { guard: 'lacksPair', target: 'waiting' },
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
          },
        },
        paused: {
          description: 'The countdown stands.',
          tags: ['paused'],
          always: { guard: 'lacksPair', target: 'waiting', actions: 'startClock' },
          on: { resume: { target: 'counting', actions: 'startClock' } },
        },
      },
    },
    playing: {
      description: 'It goes on for as long as anyone stays.',
      tags: ['playing'],
      initial: 'running',
      always: { guard: 'isDeserted', target: 'closed' },
      states: {
        running: {
          description: 'The clock runs.',
          initial: 'round',
          on: { pause: { target: 'paused', actions: 'stopClock' } },
          states: {
            round: {
              description: 'Each seat plays its own copy of the puzzle.',
              always: { guard: 'isDecided', target: 'closing' },
              after: { roundTime: 'closing' },
            },
            closing: {
              description: 'Tells the seats the last moment at which a move counts.',
              entry: 'closeRound',
              always: [{ guard: 'isLastRound', target: '#match.over' }, { target: 'rest' }],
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
      always: { guard: 'isDeserted', target: 'closed' },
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

export type MatchSnapshot = SnapshotFrom<typeof matchMachine>;

export function seatId(seat: number): string {
  return `seat ${seat}`;
}

function countdownMs(context: MatchContext): number {
  const isFull = seated(context).length === context.pans.length;
  return isFull ? COUNTDOWN_MS.full : COUNTDOWN_MS.withFreeSeat;
}

/** As `data-match` gives it. */
export function matchPhase(match: MatchSnapshot): 'joining' | 'playing' | 'over' {
  if (match.hasTag('unstarted')) return 'joining';
  return match.hasTag('playing') ? 'playing' : 'over';
}

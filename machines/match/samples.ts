import { createMachine } from 'xstate';
import type { Race } from '../race.ts';
import { defineSamples, plainEvents, type SampleEvents, type Samples } from '../samples.ts';
import { matchMachine, type MatchSnapshot } from './chart.ts';
import { lineUp, playerAt, runIn, timeOn } from './context.ts';

// A stand-in for a game, which does nothing. The samples send the seats' reports as events.
const race: Race = {
  machine: createMachine({ id: 'sample' }),
  rounds: 2,
  deal: (_, round) => ({ puzzle: round, lookMs: 1000, playMs: 15_000 }),
  endsWithFirst: false,
  firstBonus: 20,
  mostPoints: 100,
};

/** What a seat could report just now. */
function reportsOf(snapshot: MatchSnapshot, seat: number): SampleEvents {
  const { context } = snapshot;
  const from = (type: string, rest?: object): SampleEvents[string] => ({
    type: `seat.${type}`,
    seat,
    at: timeOn(context),
    ...rest,
  });
  const player = playerAt(context, seat);
  if (!player) return seat < context.pans.length ? { [`${seat} joins`]: from('joined') } : {};
  const isRacing =
    snapshot.matches({ playing: { running: 'round' } }) &&
    runIn(player, context.round)?.doneAt === null;
  return {
    [`${seat} leaves`]: from('left'),
    ...(isRacing && {
      [`${seat} solves it`]: from('scored', { points: 30, outcome: 'solved' }),
      ...(seat === 0 && {
        '0 fails': from('scored', { points: 10, outcome: 'failed' }),
        '0 gives a cue': from('cue', { cue: 'hit' }),
        '0 touches': from('touched'),
      }),
      ...(seat === 1 && { '1 goes quiet': from('quiet') }),
    }),
  };
}

export const matchSamples: Samples = defineSamples({
  machine: matchMachine,
  scenarios: {
    'two seated': { options: { race, seats: 2, isSeated: true } },
    'three free seats': {
      options: { race: { ...race, rounds: 1, endsWithFirst: true }, seats: 3 },
    },
  },
  needPayload: ['joined', 'left', 'scored', 'cue', 'touched', 'quiet'].map(
    (type) => `seat.${type}`,
  ),
  events: (snapshot) => ({
    ...[0, 1, 2].reduce((all, seat) => ({ ...all, ...reportsOf(snapshot, seat) }), {}),
    ...plainEvents('pause', 'resume', 'rematch', 'quit'),
    'keep the pace': { type: 'pace', relaxed: false },
    'room for two': { type: 'room', pans: [-1, 1] },
    'room for one': { type: 'room', pans: [0] },
  }),
  situation: ({ context }) => [
    context.pans,
    context.round,
    context.played > 0,
    context.players.map((player) => [
      player.seat,
      player.leftAt === null && [player.isQuiet, player.touchedAt !== null],
      runIn(player, context.round)?.points,
    ]),
  ],
  allows(name, snapshot, scenario) {
    const { context } = snapshot;
    // One rematch shows that the tally is kept. The first match has shown the rest.
    if (context.played > 0) return /^after (countdown|round)|joins/.test(name);
    // A seat that is told to leave says so at once.
    if (context.players.some(({ seat, leftAt }) => seat >= context.pans.length && !leftAt)) {
      return name.endsWith('leaves');
    }
    if (name.startsWith('room')) return context.round === 0 && !snapshot.hasTag('over');
    if (/quiet|touches/.test(name)) return scenario === 'two seated' && context.round === 0;
    if (name.endsWith('joins') && scenario !== 'two seated') {
      return snapshot.hasTag('unstarted') && name.startsWith(String(context.players.length));
    }
    return !name.endsWith('joins') || (lineUp(context).length > 0 && context.players.length < 3);
  },
});

import { createMachine } from 'xstate';
import {
  defineSamples,
  listener,
  plainEvents,
  type SampleEvents,
  type Samples,
} from '../../samples.ts';
import { started, stopped } from '../../stopwatch.ts';
import { timeOn } from '../context.ts';
import { seatMachine } from './chart.ts';

// A stand-in for a board, which does nothing. The samples send its reports as events.
const input = { seat: 1, match: listener('match'), board: createMachine({ id: 'sample' }) };

export const seatSamples: Samples = defineSamples({
  machine: seatMachine,
  scenarios: { free: input, taken: { ...input, isTaken: true } },
  needPayload: ['pause', 'resume', 'cue', 'score', 'freeze', 'round', 'close', 'warn'],
  events: (snapshot) => {
    const { clock, now, opensAt, dropsAt } = snapshot.context;
    const time = timeOn(snapshot.context);
    const round = (lookMs: number): SampleEvents[string] => ({
      type: 'round',
      puzzle: 'sample',
      opensAt: time + lookMs,
      closesAt: time + 180_000,
    });
    const move = { type: 'move', move: { type: 'tap' } };
    const isOpen = snapshot.matches({ place: { taken: { playing: { moves: 'open' } } } });
    return {
      ...plainEvents('join', 'leave', 'leave.ask', 'stay', 'languages.open', 'touch', 'clear'),
      'choose Chinese': { type: 'language.set', language: 'zh' },
      move,
      ...(clock.runningSince === null
        ? { resume: { type: 'resume', clock: started(clock, now()) } }
        : {
            pause: { type: 'pause', clock: stopped(clock, now()) },
            'a round with a look': round(1200),
            'a round with none': round(0),
            'the round closes': { type: 'close', closesAt: time - 1 },
            'others play on': { type: 'warn', at: time },
          }),
      ...(snapshot.hasTag('held') && {
        'move as the hold ends': { ...move, moment: now() + opensAt - time },
      }),
      ...(dropsAt !== null && {
        'join as the warning ends': { type: 'join', moment: now() + dropsAt - time },
      }),
      ...(isOpen && {
        'the board gives a cue': { type: 'cue', cue: 'hit' },
        'the board is solved': { type: 'score', points: 30, outcome: 'solved' },
        'the board freezes': { type: 'freeze', ms: 5000 },
      }),
    };
  },
  situation: ({ context }) => [
    context.clock.runningSince === null,
    context.closesAt < timeOn(context),
  ],
  allows(name, snapshot) {
    // A question changes nothing else, so it is enough to see each way out of it.
    const isAsked = snapshot.hasTag('askingToLeave') || snapshot.hasTag('pickingLanguage');
    return !isAsked || /^(stay|leave|clear|choose|a round with a|after question)/.test(name);
  },
});

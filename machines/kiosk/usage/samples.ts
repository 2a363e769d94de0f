import { defineSamples, plainEvents, type Samples } from '../../samples.ts';
import { usageMachine, type UsageEvent } from './chart.ts';

function recall(isCounted: boolean, agoMs: number): UsageEvent {
  return { type: 'recall', visit: { isCounted, agoMs }, waitMs: 110_000 };
}

export const usageSamples: Samples = defineSamples({
  machine: usageMachine,
  scenarios: { kiosk: {} },
  needPayload: ['game.open'],
  events: ({ context }) => ({
    ...plainEvents('touch', 'page.hidden'),
    'a player was just here': recall(true, 2000),
    'somebody was just at the menu': recall(false, 2000),
    'somebody was at the menu long ago': recall(false, 110_000),
    ...(context.playFrom === null
      ? {
          ...plainEvents('staff'),
          leave: { type: 'leave', language: 'zh' },
          'a match opens': {
            type: 'game.open',
            isUnderWay: false,
            isResumed: false,
            isMatch: true,
          },
          'a run opens': { type: 'game.open', isUnderWay: true, isResumed: false },
          'an unstarted board opens': { type: 'game.open', isUnderWay: false, isResumed: false },
          'a saved game opens': { type: 'game.open', isUnderWay: true, isResumed: true },
        }
      : {
          ...plainEvents('game.start', 'game.result', 'game.close'),
          'a game is finished': { type: 'game.result', isFinished: true },
        }),
  }),
  situation: ({ context }) => [
    context.arrivedAt === null,
    context.isCounted,
    context.playFrom === null,
    context.isUnderWay,
    context.isMatch,
    Math.min(context.uncountedGames, 2),
  ],
  // The kiosk closes a game before it leaves, and hears nothing of one that is not open.
  allows: (name, { context }) =>
    !(context.playFrom === null ? /^game\./ : /^(staff|leave)$/).test(name),
});

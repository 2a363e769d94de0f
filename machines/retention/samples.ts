import { defineSamples, outcomesOf, type Samples } from '../samples.ts';
import { DAY_MS, retentionMachine } from './chart.ts';

export const retentionSamples: Samples = defineSamples({
  machine: retentionMachine,
  scenarios: {
    'thirty days': { keepDays: 30, restMs: DAY_MS },
    'for ever': { keepDays: null, restMs: DAY_MS },
  },
  events: ({ children }) => ({
    'keep thirty days': { type: 'limit.set', keepDays: 30 },
    'keep everything': { type: 'limit.set', keepDays: null },
    ...(children.deleteBatch && {
      ...outcomesOf('deleteBatch', 'the last batch', () => null),
      'more is left': { type: 'xstate.done.actor.deleteBatch', output: 'half way' },
    }),
  }),
  situation: ({ context }) => [context.keepDays, context.place],
});

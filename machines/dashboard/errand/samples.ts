import { defineSamples, outcomesOf, plainEvents, type Samples } from '../../samples.ts';
import { errandMachine } from './chart.ts';

export const errandSamples: Samples = defineSamples({
  machine: errandMachine,
  scenarios: { staff: {} },
  events: ({ children }) => ({
    'ask about a kiosk': { type: 'ask', errand: 'a question' },
    'send a change': { type: 'send', errand: 'a change' },
    ...plainEvents('close'),
    ...(children.carryOut && outcomesOf('carryOut', 'the change', () => null)),
    ...(children.carryOutAnswer && {
      ...outcomesOf('carryOutAnswer', 'the answer', () => null),
      'a token is issued': { type: 'xstate.done.actor.carryOutAnswer', output: () => 'a-token' },
    }),
  }),
  situation: ({ context }) => [context.errand, context.error],
});

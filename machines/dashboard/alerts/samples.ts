import { defineSamples, outcomesOf, type Samples } from '../../samples.ts';
import { alertsMachine, type Alert } from './chart.ts';

const alert: Alert = { id: 1, text: 'Hall has gone silent.', tries: 1 };

export const alertsSamples: Samples = defineSamples({
  machine: alertsMachine,
  scenarios: { server: {} },
  events: ({ children }) => ({
    ...(children.look && outcomesOf('look', 'looking', () => undefined)),
    ...(children.claim && {
      ...outcomesOf('claim', 'claiming', () => alert),
      'none is due': { type: 'xstate.done.actor.claim', output: null },
    }),
    ...(children.post && outcomesOf('post', 'posting', () => undefined)),
    ...(children.strikeOff && outcomesOf('strikeOff', 'striking off', () => undefined)),
    ...(children.putOff && outcomesOf('putOff', 'putting off', () => undefined)),
  }),
  situation: ({ context }) => context.hasListened,
});

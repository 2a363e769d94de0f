import { createActor, fromCallback } from 'xstate';
import { defineSamples, type Samples } from '../../samples.ts';
import { attractMachine } from './chart.ts';

// The demo only listens. Like a real one, it is another chart's child.
const silent = fromCallback(() => undefined);
const actor = createActor(silent, { id: 'demo of sample', parent: createActor(silent) }).start();
const moves = { next: () => ({ value: { type: 'move' } }) };

export const attractSamples: Samples = defineSamples({
  machine: attractMachine,
  scenarios: { 'one demo': { demos: [{ game: 'sample', actor, moves }] } },
  events: () => ({}),
});

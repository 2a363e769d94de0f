import { createActor, fromCallback } from 'xstate';
import { defineSamples, type Samples } from '../../samples.ts';
import { attractMachine } from './chart.ts';

// A stand-in for a game, which ignores its moves. Like a real demo, it has a parent.
const silent = fromCallback(() => undefined);
const actor = createActor(silent, { id: 'demo of sample', parent: createActor(silent) }).start();
const moves = { next: () => ({ value: { type: 'move' } }) };

export const attractSamples: Samples = defineSamples({
  machine: attractMachine,
  scenarios: { 'one demo': { demos: [{ game: 'sample', actor, moves }] } },
  events: () => ({}),
});

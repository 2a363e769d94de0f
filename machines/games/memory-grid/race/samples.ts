import { defineSamples, listener, plainEvents, type Samples } from '../../../samples.ts';
import { memoryGridRaceMachine } from './chart.ts';

const puzzle = { size: 3, pattern: [0, 1, 5], found: [], miss: null };
const seat = listener('seat');

export const memoryGridRaceSamples: Samples = defineSamples({
  machine: memoryGridRaceMachine,
  scenarios: {
    'as dealt': { puzzle, seat, symmetry: { isMirrored: false, quarterTurns: 0 } },
    'mirrored and turned': { puzzle, seat, symmetry: { isMirrored: true, quarterTurns: 1 } },
  },
  events: () => ({
    ...plainEvents('go'),
    ...Object.fromEntries(
      [0, 1, 2, 4, 5, 8].map((tile) => [`tap tile ${tile}`, { type: 'tile.tap', tile }]),
    ),
  }),
  situation: ({ context }) => context.round.found.toSorted(),
});

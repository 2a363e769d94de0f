import { defineSamples, listener, plainEvents, type Samples } from '../../../samples.ts';
import { minesweeperRaceMachine } from './chart.ts';

// The opening leaves the top row covered.
const puzzle = { layout: ['*.*.', '....', '....', '....'], start: 15 };

export const minesweeperRaceSamples: Samples = defineSamples({
  machine: minesweeperRaceMachine,
  scenarios: {
    'as dealt': {
      puzzle,
      seat: listener('seat'),
      symmetry: { isMirrored: false, quarterTurns: 0 },
    },
  },
  events: () => ({
    ...plainEvents('go'),
    ...Object.fromEntries(
      [0, 1, 2, 3].flatMap((cell) => [
        [`dig cell ${cell}`, { type: 'cell.open', cell }],
        [`flag cell ${cell}`, { type: 'cell.flag', cell }],
        [`chord on cell ${cell + 4}`, { type: 'cell.chord', cell: cell + 4 }],
      ]),
    ),
    'select Flag': { type: 'tool.select', tool: 'flag' },
  }),
  situation: ({ context }) => [context.board.cells, context.hit, context.freezes],
});

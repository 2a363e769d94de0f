/** Two-switch scanning, as docs/access.md tells it. */
import { unknownStep } from './unknown.ts';

export const rules = {
  situation: ({ context }) => [context.row, context.column],

  observe: ({ value, context: { row, column } }) => ({
    ringed: { off: null, board: [], rows: [row], cells: [row, column] }[value],
  }),

  start({ width, height }) {
    let ringed = null;
    const steps = {
      arrive: () => [],
      begin: () => [0],
      stop: () => null,
      next() {
        const [row, column] = ringed ?? [];
        if (column !== undefined) return column + 1 < width ? [row, column + 1] : [row];
        return row + 1 < height ? [row + 1] : null;
      },
      select() {
        if (ringed?.length !== 2) return ringed && [...ringed, 0];
        player.says.push({ type: 'pick', cell: ringed[0] * width + ringed[1] });
        return [ringed[0]];
      },
    };
    const player = {
      says: [],
      dueIn: null,
      view: () => ({ ringed }),
      hear: (name) => (ringed = (steps[name] ?? unknownStep(name))()),
    };
    return player;
  },
};

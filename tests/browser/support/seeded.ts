import { createActor, waitFor } from 'xstate';
import { PRESETS, minesweeperMachine } from '../../../machines/index.ts';

/** Where the mines will lie in the page, for a seed and a first cell. */
export async function minesFor(
  preset: keyof typeof PRESETS,
  seed: number,
  start: number,
  mode = undefined,
) {
  const actor = createActor(minesweeperMachine, {
    input: { seed, options: { size: PRESETS[preset], mode } },
  }).start();
  actor.send({ type: 'cell.open', cell: start });
  const { context } = await waitFor(actor, (snapshot) => !snapshot.matches('dealing'));
  actor.stop();
  return context.board.contents.flatMap((content, cell) => (content < 0 ? cell : []));
}

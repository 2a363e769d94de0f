import type { DealRequest } from '../../machines/games/minesweeper/deal.ts';
import type { BoardSize } from '../../machines/games/minesweeper/sizes.ts';
import { createRandom } from '../../machines/random.ts';

/** Requests with the seeds from 0 up, whose first taps fall anywhere on the board. */
export function requestsFor(size: BoardSize, count: number): DealRequest[] {
  const random = createRandom(1, 1);
  return Array.from({ length: count }, (_, seed) => ({
    ...size,
    start: [random(0, size.height - 1), random(0, size.width - 1)],
    seed,
  }));
}

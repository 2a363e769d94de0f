import { allCells, neighbours } from '../../grid.ts';
import { createRandom, sample } from '../../random.ts';
import { rowsOf, type Layout } from './layout.ts';
import type { BoardSize } from './sizes.ts';

export interface DealRequest extends BoardSize {
  start: readonly [row: number, column: number];
  seed: number;
}

/** Scatters the mines uniformly, sparing the start cell and its neighbours. */
export function dealClassic(request: DealRequest): Layout {
  const { width, mines, start, seed } = request;
  const startCell = start[0] * width + start[1];
  const spared = [startCell, ...neighbours(request, startCell)];
  const candidates = allCells(request).filter((cell) => !spared.includes(cell));
  const mined = new Set(sample(candidates, mines, createRandom(seed)));
  return rowsOf(
    allCells(request).map((cell) => mined.has(cell)),
    request,
  );
}

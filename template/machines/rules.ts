/** The rules, as pure functions: the numbers are shuffled, and must be tapped in order. */
import { allCells, type Grid } from '../../machines/grid.ts';
import { sample, type Random } from '../../machines/random.ts';

export const GRID: Grid = { width: 4, height: 4 };
export const LAST_NUMBER = GRID.width * GRID.height;

export interface Board {
  /** The number on each tile. */
  readonly numbers: readonly number[];
  /** How many have been tapped, from 1 up. */
  readonly found: number;
}

export function dealBoard(random: Random): Board {
  const inOrder = allCells(GRID).map((tile) => tile + 1);
  return { numbers: sample(inOrder, LAST_NUMBER, random), found: 0 };
}

/** The tile to tap now, or -1 when none is left. */
export function nextTile({ numbers, found }: Board): number {
  return numbers.indexOf(found + 1);
}

export function isNext({ numbers, found }: Board, tile: number): boolean {
  return numbers[tile] === found + 1;
}

/** Whether a tile's turn has not come yet. */
export function isEarly({ numbers, found }: Board, tile: number): boolean {
  return (numbers[tile] ?? 0) > found + 1;
}

/** The eight ways to lay a square board down. */

/** Mirrored left to right or not, and then turned clockwise. */
export interface Symmetry {
  readonly isMirrored: boolean;
  readonly quarterTurns: number;
}

export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((isMirrored) =>
  [0, 1, 2, 3].map((quarterTurns) => ({ isMirrored, quarterTurns })),
);

/** Where a cell of a square board lands. */
export function movedCell(cell: number, side: number, symmetry: Symmetry): number {
  let row = Math.floor(cell / side);
  let column = symmetry.isMirrored ? side - 1 - (cell % side) : cell % side;
  for (let turn = 0; turn < symmetry.quarterTurns; turn++) [row, column] = [column, side - 1 - row];
  return row * side + column;
}

/** Whether these cells look different in each of the eight ways. */
export function isLopsided(cells: readonly number[], side: number): boolean {
  return SYMMETRIES.slice(1).every((symmetry) =>
    cells.some((cell) => !cells.includes(movedCell(cell, side, symmetry))),
  );
}

/**
 * Four seats' boards then differ as their players see them, and also as they lie on a table, where
 * the seats are turned by 0, 180, 90 and 270 degrees.
 */
export function symmetryAt(seat: number): Symmetry {
  return { isMirrored: seat % 2 === 1, quarterTurns: seat < 2 ? 0 : 2 };
}

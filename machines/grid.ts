/** A cell is addressed by `row * width + column`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function allCells({ width, height }: Grid): number[] {
  return Array.from({ length: width * height }, (_, cell) => cell);
}

export function isOnGrid({ width, height }: Grid, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < width * height;
}

/** The up to eight cells that touch `cell`. */
export function neighbours({ width, height }: Grid, cell: number): number[] {
  const row = Math.floor(cell / width);
  const column = cell % width;
  const around: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      if (y !== row || x !== column) around.push(y * width + x);
    }
  }
  return around;
}

/**
 * Calls `reach` with each start, and on with the neighbours of each cell for which it returns true.
 * A cell is reached many times, and may spread only once.
 */
export function flood(
  grid: Grid,
  starts: readonly number[],
  reach: (cell: number) => boolean,
): void {
  const sources = starts.filter(reach);
  for (const source of sources) sources.push(...neighbours(grid, source).filter(reach));
}

/** One character for each cell, as a string for each row. */
export function inRows({ width, height }: Grid, marks: readonly unknown[]): string[] {
  const all = marks.join('');
  return Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width));
}

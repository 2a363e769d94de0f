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

/** Calls `reach` once with each start, and on with the neighbours of each cell for which it returns true. */
export function flood(
  { width, height }: Grid,
  starts: readonly number[],
  reach: (cell: number) => boolean,
): void {
  const isQueued = new Uint8Array(width * height);
  const queue = [...new Set(starts)];
  for (const start of starts) isQueued[start] = 1;
  for (const cell of queue) {
    if (!reach(cell)) continue;
    // Not through `neighbours`, which would make a list for each cell within a tap's frame.
    const column = cell % width;
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      for (let next = cell - column + x - width; next <= cell - column + x + width; next += width) {
        if (isQueued[next] !== 0) continue;
        isQueued[next] = 1;
        queue.push(next);
      }
    }
  }
}

/** One character for each cell, as a string for each row. */
export function inRows({ width, height }: Grid, marks: readonly unknown[]): string[] {
  const all = marks.join('');
  return Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width));
}

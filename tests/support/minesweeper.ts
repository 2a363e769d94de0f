/** Minesweeper worked out afresh from the rules, for tests to check the game against. */

export function around(width: number, height: number, cell: number): number[] {
  const [row, column] = [Math.floor(cell / width), cell % width];
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [row + dy, column + dx]))
    .filter(([y, x]) => y >= 0 && y < height && x >= 0 && x < width)
    .map(([y, x]) => y * width + x)
    .filter((other) => other !== cell);
}

export function cellsMarked(layout: readonly string[], mark: string): number[] {
  return [...layout.join('')].flatMap((each, cell) => (each === mark ? cell : []));
}

export function layoutWith(width: number, height: number, mines: readonly number[]): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => (mines.includes(row * width + x) ? '*' : '.')).join(''),
  );
}

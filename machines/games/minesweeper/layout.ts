import { inRows, type Grid } from '../../grid.ts';
import { MAX_SIDE, type BoardSize } from './sizes.ts';

/** Where the mines lie: rows of `*` (a mine) and `.` (safe). */
export type Layout = readonly string[];

export type LayoutProblem =
  | { kind: 'character'; character: string }
  | { kind: 'unevenRow'; row: number; length: number; expected: number }
  | { kind: 'tooLarge'; width: number; height: number; max: number }
  | { kind: 'noSafeCell' };

export function rowsOf(isMine: readonly boolean[], grid: Grid): string[] {
  return inRows(
    grid,
    isMine.map((mine) => (mine ? '*' : '.')),
  );
}

export function sizeOfLayout(layout: Layout): BoardSize {
  return {
    width: layout[0]?.length ?? 0,
    height: layout.length,
    mines: layout.join('').replaceAll('.', '').length,
  };
}

export function layoutProblem(layout: Layout): LayoutProblem | undefined {
  const character = /[^.*]/u.exec(layout.join(''))?.[0];
  if (character !== undefined) return { kind: 'character', character };

  const { width, height, mines } = sizeOfLayout(layout);
  for (const [index, { length }] of layout.entries()) {
    if (length !== width) return { kind: 'unevenRow', row: index + 1, length, expected: width };
  }
  if (Math.max(width, height) > MAX_SIDE) return { kind: 'tooLarge', width, height, max: MAX_SIDE };
  if (mines === width * height) return { kind: 'noSafeCell' };
  return undefined;
}

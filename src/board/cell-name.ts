import type { Grid } from '../../machines/grid.ts';
import type { Language } from '../locales/language.ts';
import { commonMessages } from '../locales/messages.ts';

export function cellName(width: number, cell: number, language: Language): string {
  return commonMessages[language].cellAt(Math.floor(cell / width) + 1, (cell % width) + 1);
}

/** Where cells lie, in words, for a screen reader. */
export function cellNames(
  { width }: Pick<Grid, 'width'>,
  cells: readonly number[],
  language: Language,
): string {
  return cells.map((cell) => cellName(width, cell, language)).join('; ');
}

import type { Grid } from '../../machines/grid.ts';
import type { Language } from '../i18n/language.ts';
import { commonMessages } from '../i18n/messages.ts';

/** Where cells lie, in words, for a screen reader. */
export function cellNames(
  { width }: Pick<Grid, 'width'>,
  cells: readonly number[],
  language: Language,
): string {
  const { cellAt } = commonMessages[language];
  return cells.map((cell) => cellAt(Math.floor(cell / width) + 1, (cell % width) + 1)).join('; ');
}

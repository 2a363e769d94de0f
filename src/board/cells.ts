/** What the page says about a board's cells, in attributes and to a screen reader. */
import type { Grid } from '../../machines/grid.ts';
import type { Language } from '../locales/language.ts';
import { commonMessages } from '../locales/messages.ts';

/** All that the page says about a cell. It must hold nothing that the player cannot see. */
export interface CellFacts {
  /** Its `data-cell`. */
  readonly cell: string;
  /** Its `data-count`. */
  readonly count?: number;
  /** Its `data-mark`: what a hint or the like says of it. */
  readonly mark?: string;
  /** Its name for a screen reader. */
  readonly label: string;
}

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

/** What a screen reader hears of the board: the cell last played, or the cells that are marked. */
import type { Grid } from '../../../machines/grid.ts';
import { cellNames } from '../../board/cell-name.ts';
import type { Language } from '../../locales/language.ts';
import { describerFor } from './cell-names.ts';
import { messages } from './messages.ts';
import type { Scene } from './scene.ts';
import type { Mark } from './teaching/marks.ts';
import { markName } from './teaching/messages.ts';

/** More than this would take longer to hear than to find. */
const MOST_CELLS = 8;

export function announcementOf(
  { faces, notes, origin, status }: Scene,
  grid: Grid,
  language: Language,
): string {
  if (status === 'hidden') return '';
  const marked = new Map<Mark, number[]>();
  for (const [cell, mark] of notes.marks)
    marked.set(mark, [...(marked.get(mark) ?? []), cell].slice(0, MOST_CELLS));
  if (marked.size > 0) {
    return [...marked]
      .slice(0, MOST_CELLS)
      .map(([mark, cells]) => `${markName(mark, language)}: ${cellNames(grid, cells, language)}.`)
      .join(' ');
  }
  const open = faces.filter((face) => typeof face === 'number').length;
  if (open === 0) return '';
  const { label } = describerFor(language)(faces[origin] ?? 'new');
  return `${cellNames(grid, [origin], language)}: ${label}. ${messages[language].cellsOpen(open)}`;
}

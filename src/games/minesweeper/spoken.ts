/** What a screen reader hears of the board. */
import type { Grid } from '../../../machines/grid.ts';
import { cellNames, type CellFacts } from '../../board/cells.ts';
import type { Language } from '../../locales/language.ts';
import { messages } from './messages.ts';
import type { Face, Scene } from './scene.ts';
import type { Mark } from './teaching/marks.ts';
import { markName } from './teaching/messages.ts';

/** More than this would take longer to hear than to find. */
const MOST_CELLS = 8;

/** Equal faces share one object, so that the cell grid touches only the cells that changed. */
export function describerFor(language: Language): (face: Face, mark?: Mark) => CellFacts {
  const { cells } = messages[language];
  const known = new Map<Face, CellFacts>();
  return (face, mark) => {
    const facts =
      known.get(face) ??
      (typeof face === 'number'
        ? { cell: 'blank', count: face, label: String(face) }
        : { cell: face === 'wrongFlag' ? 'flag' : face, label: cells[face] });
    known.set(face, facts);
    if (mark === undefined) return facts;
    const label = `${facts.label}, ${markName(mark, language)}`;
    return { ...facts, label, mark: mark === 'A' || mark === 'B' ? 'clue' : String(mark) };
  };
}

/** Tells of the cells that are marked, or else of the cell last played. */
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

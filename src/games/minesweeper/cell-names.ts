import type { CellFacts } from '../../board/cell-facts.ts';
import type { Language } from '../../locales/language.ts';
import { messages } from './messages.ts';
import type { Face } from './scene.ts';
import type { Mark } from './teaching/marks.ts';
import { markName } from './teaching/messages.ts';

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

/** The elements of a cell grid, kept by hand: a template's 2,500 effects would slow every tap. */
import type { Grid } from '../../machines/grid.ts';
import type { AnswerFirst } from '../input/answer.svelte.ts';
import type { CellFacts } from './cells.ts';

export interface CellElements {
  readonly rows: readonly HTMLElement[];
  readonly cells: readonly HTMLElement[];
  /** Touches only the cells whose facts are another object than last time. */
  show: (facts: readonly CellFacts[], nameOf: (cell: number) => string) => void;
}

function element(role: string, parent: HTMLElement): HTMLElement {
  const child = parent.appendChild(document.createElement('div'));
  child.role = role;
  child.tabIndex = -1;
  return child;
}

function setData(cell: HTMLElement, name: string, value: string | number | undefined): void {
  if (value === undefined) cell.removeAttribute(name);
  else cell.setAttribute(name, String(value));
}

export function createCellElements(
  grid: HTMLElement,
  { width, height }: Grid,
  answer: AnswerFirst,
): CellElements {
  const rows = Array.from({ length: height }, () => element('row', grid));
  const cells = rows.flatMap((row) =>
    Array.from({ length: width }, () => element('gridcell', row)),
  );
  let shown: readonly CellFacts[] = [];
  return {
    rows,
    cells,
    show(facts, nameOf) {
      const earlier = shown;
      shown = facts;
      cells.forEach((cell, index) => {
        const now = facts[index];
        const before = earlier[index];
        if (!now || now === before) return;
        if (now.cell !== before?.cell) cell.setAttribute('data-cell', now.cell);
        if (now.count !== before?.count) setData(cell, 'data-count', now.count);
        if (now.mark !== before?.mark) setData(cell, 'data-mark', now.mark);
      });
      answer.after(() => {
        cells.forEach((cell, index) => {
          const now = facts[index];
          if (now && now !== earlier[index]) cell.ariaLabel = `${now.label}, ${nameOf(index)}`;
        });
      });
    },
  };
}

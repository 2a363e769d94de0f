/** A bare game of Minesweeper, for walking the solver through positions that arise in play. */
import { createRandom, sample } from '../../machines/random.ts';
import { around, layoutWith } from '../support/minesweeper.ts';

export interface Play {
  mineCount: number;
  isMine(cell: number): boolean;
  /** A mine that is opened shows as `*`, and play goes on. */
  open(cell: number): void;
  view(): string[];
  isCleared(): boolean;
}

export function play(layout: readonly string[]): Play {
  const [width, height] = [layout[0].length, layout.length];
  const marks = [...layout.join('')];
  const shown = marks.map(() => '#');
  const isMine = (cell: number): boolean => marks[cell] === '*';
  return {
    mineCount: marks.filter((mark) => mark === '*').length,
    isMine,
    open(start) {
      const queue = [start];
      for (const cell of queue) {
        if (shown[cell] !== '#') continue;
        const touching = around(width, height, cell);
        shown[cell] = isMine(cell) ? '*' : String(touching.filter(isMine).length);
        if (shown[cell] === '0') queue.push(...touching);
      }
    },
    view: () => layout.map((_, row) => shown.slice(row * width, (row + 1) * width).join('')),
    isCleared: () => shown.every((mark, cell) => mark !== '#' || isMine(cell)),
  };
}

/** A random board, opened in the middle, where there is no mine within one cell. */
export function startClassic(width: number, height: number, mines: number, seed: number): Play {
  const start = (height >> 1) * width + (width >> 1);
  const spared = [start, ...around(width, height, start)];
  const cells = [...Array(width * height).keys()].filter((cell) => !spared.includes(cell));
  const game = play(layoutWith(width, height, sample(cells, mines, createRandom(seed))));
  game.open(start);
  return game;
}

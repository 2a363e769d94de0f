/** What each kind of cell must look like on the canvas. */
import { expect } from '../support/test.ts';

export const COLOURS = {
  tile: '#231c37',
  cover: '#635ad0',
  quiet: '#3c345a',
  lit: '#fac775',
  correct: '#5dcaa5',
  wrong: '#e24b4a',
  text: '#e6e1d2',
  background: '#0c0a12',
};

export function channelsOf(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  return { red, green, blue };
}

const NUMBER_INKS = [undefined, '#82b8ff', COLOURS.correct, '#ff8f8a'];

/** A Minesweeper cell's ground and ink. `*` is a shown mine, and `x` a flag shown to be wrong. */
function lookOf(mark) {
  return (
    {
      '#': [COLOURS.cover],
      F: [COLOURS.cover, COLOURS.lit, COLOURS.text],
      x: [COLOURS.quiet, '#ff8f8a', '#b3abc6'],
      '*': [COLOURS.quiet, COLOURS.text],
      X: [COLOURS.wrong, COLOURS.background],
    }[mark] ?? [COLOURS.tile, NUMBER_INKS[mark]].filter(Boolean)
  );
}

export async function expectMinefield(kiosk, marks) {
  expect((await kiosk.rows()).join('')).toBe(marks.replaceAll('x', 'F'));
  const marked = Object.values(await kiosk.marks()).flat();
  const isPlain = (_, cell) => !marked.includes(cell);
  const drawn = await kiosk.mainColours();
  // Where two colours cover a cell about equally, either may come first.
  expect(drawn.filter(isPlain).map((colours) => colours.toSorted())).toEqual(
    [...marks].filter(isPlain).map((mark) => lookOf(mark).sort()),
  );
}

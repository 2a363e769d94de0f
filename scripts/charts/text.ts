/** Measures and wraps a diagram's text in the bundled font. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { ROOT } from '../run.js';

export const TEXT_STYLES = {
  name: { size: 18, weight: 600, lineHeight: 24 },
  event: { size: 14, weight: 600, lineHeight: 18 },
  guard: { size: 13, weight: 500, lineHeight: 17 },
  note: { size: 12.5, weight: 500, lineHeight: 16 },
  action: { size: 12, weight: 500, lineHeight: 16 },
} as const;

export type TextStyle = keyof typeof TEXT_STYLES;

export interface Line {
  text: string;
  style: TextStyle;
  width: number;
  /** More text on the same line, in another style. */
  tail?: Line;
}

export const TAIL_GAP = 5;

export interface Block {
  lines: readonly Line[];
  width: number;
  height: number;
}

const load = (weight: number): Font =>
  create(readFileSync(join(ROOT, `src/theme/fonts/latin-${weight}.woff2`))) as Font;
const FONTS = { 500: load(500), 600: load(600) };

function lineOf(text: string, style: TextStyle): Line {
  const { size, weight } = TEXT_STYLES[style];
  const font = FONTS[weight];
  return {
    text,
    style,
    width: Math.ceil((font.layout(text).advanceWidth * size) / font.unitsPerEm),
  };
}

export function wrapped(text: string | undefined, style: TextStyle, maxWidth = Infinity): Line[] {
  const lines: Line[] = [];
  for (const word of text?.split(' ').filter(Boolean) ?? []) {
    const last = lines.at(-1);
    const longer = last && lineOf(`${last.text} ${word}`, style);
    if (longer && longer.width <= maxWidth) lines[lines.length - 1] = longer;
    else lines.push(lineOf(word, style));
  }
  return lines;
}

export function blockOf(lines: readonly Line[]): Block {
  return {
    lines,
    width: Math.max(
      0,
      ...lines.map(({ width, tail }) => width + (tail ? TAIL_GAP + tail.width : 0)),
    ),
    height: lines.reduce((sum, { style }) => sum + TEXT_STYLES[style].lineHeight, 0),
  };
}

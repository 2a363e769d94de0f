import { expect, test } from 'vitest';
import { NUMBER_COLOURS } from '../../src/games/minesweeper/sprites.ts';
import { HIGH_CONTRAST, STANDARD } from '../../src/theme/palette.ts';

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((hex) => parseInt(hex, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(theme, ...colours) {
  const levels = colours.map((colour) => luminance(theme[colour] ?? colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test.for([
  ...['text', 'textSoft', 'lit', 'correct', 'wrongLight'].map((ink) => [ink, 'tile']),
  ...NUMBER_COLOURS.map((ink) => [ink, 'tile']),
  ['text', 'quiet'],
  ['#ffffff', 'accent'],
  ['background', 'accentLight'],
])('text in %s on %s has 4.5:1, and 7:1 in high contrast', ([ink, ground]) => {
  expect(contrast(STANDARD, ink, ground)).toBeGreaterThanOrEqual(4.5);
  expect(contrast(HIGH_CONTRAST, ink, ground)).toBeGreaterThanOrEqual(7);
});

test.for([
  ['outline', 'board'],
  ['outline', 'tile'],
  ['cover', 'board'],
  ['cover', 'tile'],
  ['lit', 'cover'],
  ['wrong', 'board'],
])('%s beside %s has 3:1', ([shape, ground]) => {
  for (const theme of [STANDARD, HIGH_CONTRAST])
    expect(contrast(theme, shape, ground)).toBeGreaterThanOrEqual(3);
});

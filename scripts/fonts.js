/** Cuts the bundled fonts down to the characters that the page's source uses. */
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { ROOT } from './run.js';

const FOLDER = join(ROOT, 'src/theme/fonts');
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, code) => code + 32));

const FAMILIES = [
  { name: 'latin', from: 'outfit', subset: 'latin', weights: [500, 600] },
  { name: 'han', from: 'noto-sans-sc', subset: 'chinese-simplified', weights: [500, 700] },
];

const source = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(ts|svelte)$/.test(path))
  .map((path) => readFileSync(join(ROOT, 'src', path), 'utf8'))
  .join('');
const beyondAscii = [...new Set(source.match(/[^\0-\x7f]/gu))].sort().join('');

for (const { name, from, subset, weights } of FAMILIES) {
  const origin = join(ROOT, 'node_modules/@fontsource', from);
  const characters = name === 'latin' ? PRINTABLE_ASCII + beyondAscii : beyondAscii;
  for (const weight of weights) {
    const whole = readFileSync(join(origin, `files/${from}-${subset}-${weight}-normal.woff2`));
    const cut = await subsetFont(whole, characters, { targetFormat: 'woff2' });
    writeFileSync(join(FOLDER, `${name}-${weight}.woff2`), cut);
    console.log(`${name}-${weight}.woff2: ${(cut.length / 1000).toFixed(1)} KB`);
  }
  copyFileSync(join(origin, 'LICENSE'), join(ROOT, `public/licences/${from}.txt`));
}

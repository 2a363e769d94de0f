/** What Chromium really fetches from the built app, gzipped. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Kiosk } from './support/kiosk.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const KB = 1000;

/** The HTML, CSS and script that the page and its workers ask for from now on. */
function watchFiles({ page, address }: Kiosk): Set<string> {
  const files = new Set<string>();
  page.context().on('request', (request) => {
    const path =
      request
        .url()
        .replace(address, '')
        .replace(/[?#].*/, '') || 'index.html';
    if (/\.(html|css|js)$/.test(path)) files.add(path);
  });
  return files;
}

function expectWithin(name: string, files: Set<string>, limit: number): void {
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/app/${file}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${name}: ${(total / KB).toFixed(1)} KB of ${limit / KB}`);
  const listing = [...files].map((file, nth) => `${file} ${sizes[nth]}`).join('\n');
  expect(total, listing).toBeLessThanOrEqual(limit);
}

test('the first screen, with its demos running, takes at most 80 KB', async ({ kiosk }) => {
  const files = watchFiles(kiosk);
  await kiosk.open();
  const pictures = () =>
    kiosk.page.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await kiosk.frame();
  const before = await pictures();
  await kiosk.wait(5000);
  expect((await pictures()).map((picture, nth) => picture !== before[nth])).toEqual([true, true]);
  expectWithin('The first screen', files, 80 * KB);
});

test('all that a visitor can reach takes at most 120 KB', { tag: '@slow' }, async ({ kiosk }) => {
  const fetched = watchFiles(kiosk);
  const files = new Set<string>();
  for (const lang of ['en', 'zh']) {
    await tour(kiosk, { lang, visitorOnly: true }, async (screen) => {
      // "How it works" is the chart viewer.
      if (!screen.endsWith('-explained')) for (const file of fetched) files.add(file);
      fetched.clear();
    });
  }
  expect([...files].filter((file) => file.includes('worker'))).toHaveLength(1);
  expectWithin('All that a visitor can reach', files, 120 * KB);
});

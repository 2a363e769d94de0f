/** An alarm against a heavy dependency that slips in unnoticed. Raise the limit if there is a reason. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const LIMIT_KB = 300;

test(`a visitor’s scripts and styles stay under ${LIMIT_KB} KB gzipped`, async ({
  kiosk,
  page,
}) => {
  const files = new Set<string>();
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (/\.(css|js)$/.test(pathname)) files.add(pathname);
  });
  await tour(kiosk, { lang: 'en', visitorOnly: true }, async () => {});

  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/app${file}`)).length);
  const kb = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`A visitor’s scripts and styles: ${kb.toFixed(1)} KB of ${LIMIT_KB}`);
  expect([...files].filter((file) => file.includes('worker'))).toHaveLength(1);
  expect(kb, [...files].join('\n')).toBeLessThan(LIMIT_KB);
});

test('once the attract screen shows, a visit needs nothing more from the host', async ({
  kiosk,
  page,
}) => {
  await kiosk.open();
  await page.route('**', (route) => route.abort());
  await page.keyboard.press('Enter');
  await kiosk.press(/Memory Grid/);
  await kiosk.winRound();
});

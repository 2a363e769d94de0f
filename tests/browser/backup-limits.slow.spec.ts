import { writeFileSync } from 'node:fs';
import { findHeadlessChromium } from '../../scripts/chromium.js';
import { checksumOf } from '../../src/protocol/backup-checksum.ts';
import { history } from '../bench/history/seed.ts';
import { PIN, backupOf, openStaff } from './support/results.ts';
import { expect, test } from './support/test.ts';

const args = ['--disable-quic', '--js-flags=--max-old-space-size=512'];
test.use({ launchOptions: { executablePath: findHeadlessChromium(), args } });

test('on a 512 MB heap, a file that would fill it is refused, and the limit named', async ({
  kiosk,
  page,
}, testInfo) => {
  await kiosk.useSettings({}, { staffPin: PIN });
  await openStaff(kiosk);
  await kiosk.press('Data');
  const path = testInfo.outputPath('backup.json');
  for (const [content, limit] of [
    [Buffer.alloc(200e6, '[1],'), 'It is 200 MB, and the limit is 150 MB.'],
    [Buffer.alloc(40e6, '[').fill(']', 20e6), 'the limit of 16 levels'],
    [Buffer.alloc(40e6, '{},').fill('[', 0, 3), 'the limit of 8 million values'],
  ]) {
    writeFileSync(path, content);
    await page.locator('[type="file"]').setInputFiles(path);
    await expect(page.getByRole('status')).toContainText(limit);
  }
});

test('on that heap, ten years and a third more can be opened and compared', async ({
  kiosk,
  page,
}, testInfo) => {
  const count = 670_000;
  const past = history(count);
  const backup = backupOf({
    days: past.map(({ day }) => day),
    results: past.flatMap(({ results }) => results),
    // One wide character doubles the memory that the whole text takes.
    settings: { version: 1, values: { title: '脑力' } },
  });
  const path = testInfo.outputPath('backup.json');
  writeFileSync(path, JSON.stringify({ ...backup, checksum: checksumOf(backup) }));

  await kiosk.useSettings({}, { staffPin: PIN });
  await openStaff(kiosk);
  await kiosk.press('Data');
  const picking = await page.evaluateHandle(() => {
    const picked = {};
    addEventListener('change', ({ target }) => (picked.file = target.files[0]), true);
    return picked;
  });
  const starting = page.waitForEvent('worker', (one) => one.url().includes('backup-worker'));
  await page.locator('[type="file"]').setInputFiles(path);
  const script = (await starting).url();
  await expect(page.getByRole('dialog')).toContainText(count.toLocaleString('en'), {
    timeout: 120_000,
  });

  // The hourly comparison holds two at once. Filling storage first would take a quarter of an hour.
  const answer = await picking.evaluate(async ({ file }, url) => {
    const worker = new Worker(url, { type: 'module' });
    const noLimit = { before: -Infinity, boards: [] };
    const argumentList = [file, file, true, noLimit].map((value) => ({ type: 'RAW', value }));
    worker.postMessage({ id: '1', type: 'APPLY', path: ['compareFiles'], argumentList });
    return (await new Promise((resolve) => (worker.onmessage = resolve))).data.value;
  }, script);
  expect(answer).toEqual({ comparison: 'same', missingTop: [] });
});

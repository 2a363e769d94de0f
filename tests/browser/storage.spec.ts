import { deriveSeed } from '../../machines/random.ts';
import { readFixture } from '../support/traces.ts';
import { minesFor } from './support/seeded.ts';
import { expect, test } from './support/test.ts';

/** Reads a store. A read waits for the writes that began before it. */
function stored(page, store) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('gridlight'));
    const records = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return records;
  }, store);
}

/** Writes a database as version 1 did, before the app first opens. */
async function storeVersion1(page, address, stores) {
  await page.goto(`${address}icon.svg`);
  await page.evaluate(({ bests, results }) => {
    const request = indexedDB.open('gridlight', 1);
    request.onupgradeneeded = () => {
      const fill = (name, keyPath, records) => {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const record of records) store.add(record);
      };
      fill('bests', ['game', 'category'], bests);
      fill('results', 'id', results);
    };
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }, stores);
}

test('Memory Grid’s best and its result outlive the page', async ({ kiosk, page }) => {
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await kiosk.press('Menu');
  await expect
    .poll(() => stored(page, 'results'))
    .toMatchObject([{ version: 1, game: 'memory-grid', score: 20, outcome: 'left', ranked: true }]);
  await kiosk.open('game=memory-grid');
  await expect(kiosk.stat('best')).toHaveText('20');
});

test('so does Minesweeper’s best time', async ({ kiosk, page }) => {
  // Known entropy gives a known board that, unlike one from `seed=`, is ranked.
  await page.addInitScript(() => (crypto.getRandomValues = (array) => array.fill(1)));
  await kiosk.open('game=minesweeper');
  await kiosk.tapCells(40);
  await kiosk.press('Flag');
  await page.clock.fastForward(12_340);
  await kiosk.tapCells(...(await minesFor('beginner', deriveSeed(1, 0), 40)));
  await expect(page.getByRole('status')).toContainText(/12.3 seconds\s*A new best time!/);
  await expect.poll(() => stored(page, 'bests')).toHaveLength(1);

  await kiosk.open('game=minesweeper');
  await kiosk.press('Board size');
  await expect(kiosk.button(/Beginner/)).toContainText('Best 12.3 s');
});

test('what version 1 stored opens whole', async ({ kiosk, page, address }) => {
  const fixture = readFixture('storage-v1');
  await storeVersion1(page, address, fixture);
  await kiosk.open('game=memory-grid');
  await expect(kiosk.stat('best')).toHaveText('340');
  await kiosk.open('game=minesweeper');
  await kiosk.press('Board size');
  await expect(kiosk.button(/Expert/)).toContainText('Best 187.6 s');
  expect(await stored(page, 'results')).toEqual(fixture.results);
});

test('an unreadable best is passed over', async ({ kiosk, page, address }) => {
  const bests = [{ version: 1, game: 'memory-grid', category: 'classic', score: 'lots' }];
  await storeVersion1(page, address, { bests, results: [] });
  await kiosk.open('game=memory-grid');
  await expect(kiosk.stat('best')).toHaveText('0');
});

test('a second tab’s lower best does not replace a higher one', async ({
  kiosk,
  page,
  context,
  address,
}) => {
  await kiosk.open('game=memory-grid');
  const other = await context.newPage();
  await other.goto(`${address}icon.svg`);
  await other.evaluate(() => {
    const request = indexedDB.open('gridlight');
    return new Promise((resolve) => {
      request.onsuccess = () => {
        const change = request.result.transaction('bests', 'readwrite');
        change
          .objectStore('bests')
          .put({ version: 1, game: 'memory-grid', category: 'classic', score: 500 });
        change.oncomplete = () => resolve();
      };
    });
  });
  await other.close();
  await kiosk.winRound();
  expect(await stored(page, 'bests')).toMatchObject([{ score: 500 }]);
});

test('with storage denied, play goes on', async ({ kiosk, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await expect(kiosk.stat('best')).toHaveText('20');
});

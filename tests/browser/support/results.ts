/** Results put on a kiosk as staff would: by restoring a backup. */
import { expect } from './test.ts';

export const PIN = '0123';

export function result(nth, facts = {}) {
  return {
    version: 1,
    id: nth.toString(16).padStart(32, '0'),
    game: 'memory-grid',
    category: 'classic',
    score: 50,
    outcome: 'lost',
    ranked: true,
    finishedAt: 1000 + nth,
    ...facts,
  };
}

export function backupOf(contents) {
  const empty = { bests: [], results: [], days: [], settings: { version: 1, values: {} } };
  return { format: 'gridlight-backup', version: 1, madeAt: 0, ...empty, ...contents };
}

export async function openStaff(kiosk, query = '') {
  await kiosk.reopen(`staff&${query}`);
  await kiosk.enterPin(PIN);
}

/** From the open staff screen. */
export async function restore(kiosk, backup, notice = 'restored') {
  await kiosk.press('Data');
  const buffer = Buffer.from(JSON.stringify(backup));
  await kiosk.page
    .locator('[type="file"]')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await kiosk.press('Replace');
  await expectRestoreEnded(kiosk, notice);
}

/** The notice comes first. The screen takes presses again once it has read the new data. */
export async function expectRestoreEnded(kiosk, notice = 'restored') {
  await expect(kiosk.page.getByRole('status')).toContainText(notice);
  await expect(kiosk.button('Restore from a file')).toBeEnabled();
}

/** Puts ranked results where the boards read them, without the staff screen's delay. */
export function addRanks(page, results) {
  return addRecords(page, ['results', 'ranks'], results);
}

export function addRecords(page, stores, added) {
  return page.evaluate(
    async ([names, records]) => {
      const opening = indexedDB.open('gridlight');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const change = opening.result.transaction(names, 'readwrite');
      for (const store of change.objectStoreNames)
        records.forEach((one) => change.objectStore(store).put(one));
      await new Promise((resolve) => (change.oncomplete = resolve));
      opening.result.close();
    },
    [stores, added],
  );
}

/** Each row of the score table, as its text. */
export function entries(page) {
  return page.locator('[data-entry]');
}

/** Makes one store's reads or writes fail, until told otherwise. */
export function breakStore(page, name, isBroken = true) {
  return page.evaluate(
    ([store, broken]) => {
      window.soundStore ??= IDBTransaction.prototype.objectStore;
      IDBTransaction.prototype.objectStore = function (wanted) {
        if (broken && wanted === store) throw new DOMException('Broken', 'UnknownError');
        return window.soundStore.call(this, wanted);
      };
    },
    [name, isBroken],
  );
}

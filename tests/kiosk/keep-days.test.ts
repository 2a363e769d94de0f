/** `keepDays`, on either storage adapter and in the launcher's backups. */
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SimulatedClock, waitFor } from 'xstate';
import { World, inMemoryPorts } from '../../src/kiosk/adapters/in-memory/index.ts';
import { parseBackup } from '../../src/kiosk/adapters/storage/backup-file.ts';
import { startKiosk } from '../../src/kiosk/wiring/boot.ts';
import { withoutOldResults } from '../../src/node/launcher/old-results.ts';
import { checksumOf } from '../../src/protocol/backup-checksum.ts';
import { ADAPTERS, contentsOf, deviceOn, rankings, scoresIn } from './device.ts';

const DAY = 86_400_000;
const range = (from, count) => Array.from({ length: count }, (_, nth) => from + nth);

// A Wednesday.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 6, 10) }));
afterEach(() => void vi.useRealTimers());

describe.for(Object.keys(ADAPTERS))('with storage in %s', (name) => {
  /** More than a page of old scores, and one recent poor one. */
  async function device(keepDays) {
    const world = Object.assign(new World(), { hasLauncher: true });
    world.settings.values = { keepDays };
    const ports = { ...inMemoryPorts(rankings, world), storage: await ADAPTERS[name]() };
    const kiosk = deviceOn(ports, { current: () => world.settings });
    for (const score of range(100, 300)) await kiosk.play(score);
    await ports.storage.countUsage({ visits: 7, games: 300, details: { begun: 300 } });
    vi.advanceTimersByTime(2 * DAY);
    await kiosk.play(1);
    vi.advanceTimersByTime(29 * DAY);

    /** Starts the page, and waits until it has nothing more to delete. */
    async function run() {
      world.hasLauncher = false;
      const clock = new SimulatedClock();
      const { boot } = await startKiosk(ports, { input: {}, clock });
      const { retention } = boot.getSnapshot().children;
      while (retention && !retention.getSnapshot().matches('resting')) {
        clock.increment(50);
        await waitFor(retention, (snapshot) => !snapshot.matches('deleting'));
      }
      boot.stop();
    }
    return { ...kiosk, world, run };
  }

  test('by default nothing is deleted', async () => {
    const kiosk = await device(undefined);
    await kiosk.run();
    expect(await kiosk.scores()).toHaveLength(301);
  });

  test('old results go, from the outbox too, and the top ten, best and totals stay', async () => {
    const kiosk = await device(30);
    const { storage } = kiosk;
    const kept = async () => {
      const { usage, months } = await storage.readTotals();
      return [usage, months, await storage.readBoards('all'), (await storage.readStored()).bests];
    };
    const before = await kept();
    await kiosk.run();
    expect(await kiosk.scores()).toEqual([1, ...range(390, 10)]);
    expect((await storage.countOutbox()).waiting).toBe(11);
    expect(await kept()).toEqual(before);
  });

  test('this week’s top ten stays under a shorter limit', async () => {
    const kiosk = await device(1);
    vi.advanceTimersByTime(2 * DAY);
    for (const score of range(10, 12)) await kiosk.play(score);
    vi.advanceTimersByTime(3 * DAY);
    await kiosk.run();
    expect(await kiosk.scores()).toEqual([...range(12, 10), ...range(390, 10)]);
  });

  test('a removal stays until the dashboard has heard of it', async () => {
    const kiosk = await device(30);
    Object.assign(kiosk.world, { isDashboardAway: true }).settings.values.dashboard = 'http://a/';
    const [best] = (await kiosk.storage.readBoards('all')).boards[0].entries;
    await kiosk.storage.removeResults([best.id]);
    await kiosk.run();
    const outbox = await kiosk.storage.readOutbox();
    expect(outbox.filter(({ removed }) => removed).map(({ id }) => id)).toEqual([best.id]);
    await kiosk.storage.settleOutbox(outbox, { refused: [] });
    await kiosk.run();
    expect(await kiosk.scores()).toEqual([1, ...range(389, 10)]);
  });

  test('an old result that is lost from the top ten still counts as lost', async () => {
    const { storage } = await device(30);
    const kept = await storage.makeBackup();
    const whole = { ...(await contentsOf(kept)), checksum: undefined };
    const without = async (score) => {
      const results = whole.results.filter((result) => result.score !== score);
      const fresh = new Blob([JSON.stringify({ ...whole, results })]);
      return (await storage.compareBackups(fresh, kept, Date.now() - 30 * DAY)).comparison;
    };
    expect([await without(390), await without(389), await without(1)]).toEqual([
      'poorer',
      'richer',
      'poorer',
    ]);
  });

  test('a backup does not bring them back as if they had been lost', async () => {
    const kiosk = await device(30);
    await kiosk.backUp();
    await kiosk.run();
    expect(await kiosk.backUp()).toBeUndefined();
    expect(await scoresIn(kiosk.world.backups[0])).toEqual([1, ...range(390, 10)]);
    expect([await kiosk.faults(), kiosk.world.backupsAside]).toEqual(['', []]);
  });
});

describe('a backup of the launcher', () => {
  const result = (score, days) => ({
    ...{ version: 1, id: `id ${score}`, game: 'memory-grid', category: 'classic', score },
    ...{ outcome: 'lost', ranked: true, finishedAt: Date.now() - days * DAY },
  });
  function backupText() {
    const backup = {
      ...{ format: 'gridlight-backup', version: 1, madeAt: 0, bests: [], days: [] },
      settings: { version: 1, values: {} },
      results: [result(1, 29), ...range(100, 15).map((score) => result(score, 31))],
      removed: ['id 114'],
    };
    return JSON.stringify({ ...backup, checksum: checksumOf(backup) });
  }
  const aged = (text) =>
    withoutOldResults({
      bytes: new TextEncoder().encode(text),
      before: Date.now() - 30 * DAY,
      now: Date.now(),
    });

  test('loses its old results but for its top ten, and is still sound', async () => {
    const file = new Blob([aged(backupText())]);
    expect(await scoresIn(file)).toEqual([1, ...range(104, 10)]);
    expect(await parseBackup(file)).toHaveProperty('backup');
    expect(aged(await file.text())).toBe('unchanged');
  });

  test('is not made to look sound if it was damaged', async () => {
    const file = new Blob([aged(backupText().replace('"madeAt":0', '"madeAt":1'))]);
    expect(await parseBackup(file)).toEqual({ flaw: { key: 'cause.backup.checksum' } });
    expect(aged(backupText().slice(0, 99))).toBe('unreadable');
  });
});

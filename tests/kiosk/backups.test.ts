/** A backup never replaces a better one, on either storage adapter. */
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { World, inMemoryPorts } from '../../src/kiosk/adapters/in-memory/index.ts';
import { parseBackup } from '../../src/kiosk/adapters/storage/backup-file.ts';
import { inEnglish } from '../../src/locales/say.ts';
import { isTranslated } from '../settings/chinese.ts';
import { ADAPTERS, contentsOf, deviceOn, rankings, scoresIn } from './device.ts';

const edited = async (file, from, to) => new Blob([(await file.text()).replace(from, to)]);

describe.for(Object.keys(ADAPTERS))('with storage in %s', (name) => {
  /** A new device under a launcher that may have backups already. */
  async function device(world = Object.assign(new World(), { hasLauncher: true })) {
    const ports = { ...inMemoryPorts(rankings, world), storage: await ADAPTERS[name]() };
    return { world, launcher: ports.launcher, ...deviceOn(ports) };
  }

  /** Its two backups hold the scores 10, and then 10 and 20. */
  async function usedDevice() {
    const kiosk = await device();
    for (const score of [10, 20]) {
      await kiosk.play(score);
      await kiosk.backUp();
    }
    return kiosk;
  }

  test('nothing is sent while nothing changes', async () => {
    const kiosk = await usedDevice();
    expect(await kiosk.backUp()).toBeUndefined();
    expect(kiosk.world.backups).toHaveLength(2);
    await kiosk.storage.writeDevice('settings', { values: { volume: 10 } });
    await kiosk.backUp();
    expect(kiosk.world.backups).toHaveLength(3);
    expect([kiosk.world.backupsAside, await kiosk.faults()]).toEqual([[], '']);
  });

  test('storage that has slipped back is filled at the start, settings too', async () => {
    const first = await device();
    await first.storage.writeDevice('settings', { values: { volume: 10 } });
    await first.play(10);
    await first.backUp();
    const mark = await first.storage.readDevice('whole');
    await first.storage.writeDevice('settings', { values: { volume: 90 } });
    await first.play(20);
    await first.backUp();

    const kiosk = await device(first.world);
    await (await kiosk.storage.readBackup(first.world.backups[1])).backup.fillGaps();
    await kiosk.storage.writeDevice('whole', mark);
    expect(await kiosk.start()).toBe(true);
    expect(await kiosk.scores()).toEqual([10, 20]);
    expect((await kiosk.storage.readStored()).settings).toEqual({ volume: 90 });
    expect(await kiosk.faults()).toContain('filled from the backup');
    expect(await kiosk.start()).toBe(false);
  });

  const LOSSES = {
    'a result': (first) => first.play(5),
    'a best': ({ storage }) =>
      storage.storeBest('maze', { category: 'easy', score: 99, better: 'higher' }),
    'a signature': ({ storage }, id) =>
      storage.storeSignature(id, { colour: 'red', animal: 'cat' }),
    'a removal': ({ storage }, id) => storage.removeResults([id]),
    'some usage': ({ storage }) => storage.countUsage({ visits: 1 }),
    'a day’s details': ({ storage }) => storage.countUsage({ details: { finished: 1 } }),
  };

  test.for(Object.keys(LOSSES))('the silent loss of %s is made good', async (loss) => {
    const first = await device();
    const id = await first.play(10);
    await first.storage.countUsage({ visits: 1 });
    const before = await first.storage.makeBackup();
    await LOSSES[loss](first, id);
    await first.backUp();
    const [better] = first.world.backups;
    const mark = await first.storage.readDevice('whole');

    const kiosk = await device(first.world);
    await (await kiosk.storage.readBackup(before)).backup.fillGaps();
    await kiosk.storage.writeDevice('whole', mark);
    expect(await kiosk.start()).toBe(false);
    await kiosk.backUp();
    expect(await contentsOf(kiosk.world.backups[0])).toMatchObject({
      ...(await contentsOf(better)),
      madeAt: expect.any(Number),
      checksum: expect.any(Number),
    });
    expect(kiosk.world.backupsAside[0]).toBe(better);
    expect(await kiosk.faults()).toContain('filled from the backup');
  });

  test('new scores are backed up beside an unreadable backup, which is merged once it opens', async () => {
    const { world } = await usedDevice();
    const [locked] = world.backups;
    world.lockedBackups.add(locked);
    const kiosk = await device(world);
    expect(await kiosk.start()).toBe(true);
    await kiosk.play(30);
    expect(await kiosk.backUp()).toBeUndefined();
    expect(await scoresIn(world.backups[0])).toEqual([10, 30]);
    expect(await kiosk.faults()).toContain('Permission denied');
    await kiosk.backUp();
    expect([world.backups.length, world.backupsAside]).toEqual([2, []]);

    // Even the loss of another profile does not make it forgotten.
    const next = await device(world);
    await next.start();
    world.lockedBackups.clear();
    expect(await next.start()).toBe(true);
    await next.backUp();
    expect(await scoresIn(world.backups[0])).toEqual([10, 20, 30]);
    expect(world.unreadBackups.size).toBe(0);
    expect(world.backupsAside[0]).toBe(locked);
  });

  test('storage that is too full for its mark is not compared after every visit', async () => {
    const kiosk = await usedDevice();
    await kiosk.play(30);
    kiosk.storage.writeDevice = () => Promise.reject(new Error('Storage is full.'));
    expect(await kiosk.backUp()).toBeUndefined();
    const comparing = vi.spyOn(kiosk.storage, 'compareBackups');
    for (let visit = 0; visit < 3; visit++) await kiosk.start();
    expect(comparing).not.toHaveBeenCalled();
  });

  test('backups that can be neither read nor marked are left alone until they can be', async () => {
    const { world } = await usedDevice();
    const files = [...world.backups];
    for (const file of files) world.lockedBackups.add(file);
    const kiosk = await device(world);
    kiosk.launcher.setBackupAside = () => Promise.reject(new Error('The disk is read-only.'));
    await expect(kiosk.start()).rejects.toThrow('Permission denied');
    await kiosk.play(30);
    expect(await kiosk.backUp()).toBe('Backups have stopped. Permission denied.');
    expect([world.backups.length, world.backupsAside]).toEqual([2, []]);

    world.lockedBackups.delete(files[1]);
    expect(await kiosk.backUp()).toContain('Permission denied');
    expect([await kiosk.scores(), world.backups.length]).toEqual([[10, 30], 2]);

    world.lockedBackups.clear();
    expect(await kiosk.backUp()).toBeUndefined();
    expect(await scoresIn(world.backups[0])).toEqual([10, 20, 30]);
  });

  test('sound storage is still backed up when its newest backup cannot be read', async () => {
    const { world, backUp } = await usedDevice();
    const [locked] = world.backups;
    world.lockedBackups.add(locked);
    expect(await backUp()).toBeUndefined();
    expect(await scoresIn(world.backups[0])).toEqual([10, 20]);
    expect(world.backupsAside[0]).toBe(locked);
  });

  test.for([
    ['a digit', '"score":20', '"score":70', 'checksum'],
    ['a bracket', '"days":[', '"days":(', 'not JSON'],
  ])('a backup with %s wrong is set aside, and written anew', async ([, from, to, cause]) => {
    const kiosk = await usedDevice();
    const { backups, backupsAside } = kiosk.world;
    const damaged = (backups[0] = await edited(backups[0], from, to));
    await kiosk.backUp();
    expect(backupsAside[0]).toBe(damaged);
    expect(await scoresIn(backups[0])).toEqual([10, 20]);
    expect((await kiosk.storage.readStored()).bests).toEqual({ maze: { easy: 20 } });
    expect(await kiosk.faults()).toContain(cause);
  });

  test('a wrong clock decides nothing', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2090-01-01') });
    onTestFinished(() => void vi.useRealTimers());
    const first = await usedDevice();
    vi.setSystemTime(0);
    await first.play(30);
    await first.backUp();
    expect([first.world.backupsAside, await first.faults()]).toEqual([[], '']);

    vi.setSystemTime(new Date('2099-01-01'));
    const wiped = await device(first.world);
    await wiped.backUp();
    expect(await scoresIn(wiped.world.backups[0])).toEqual([10, 20, 30]);
  });

  test.for(['backup-v1.json', 'backup-v1-signed.json'])(
    'a release’s %s fills storage, and is replaced by one with a checksum',
    async (fixture) => {
      const released = new Blob([readFileSync(`tests/fixtures/${fixture}`)]);
      const kiosk = await device();
      kiosk.world.backups.push(released);
      expect(await kiosk.start()).toBe(true);
      // As that release marked its storage.
      await kiosk.storage.writeDevice('whole', {});
      expect([await kiosk.backUp(), kiosk.world.backupsAside]).toEqual([undefined, []]);
      expect(await scoresIn(kiosk.world.backups[0])).toEqual(await scoresIn(released));
      expect(await contentsOf(kiosk.world.backups[0])).toHaveProperty('checksum');
    },
  );

  test('a restore by staff sticks and is backed up, and what it replaced is kept', async () => {
    const kiosk = await usedDevice();
    const [fuller, older] = kiosk.world.backups;
    await kiosk.restore(older);
    await kiosk.backUp();
    expect(await kiosk.scores()).toEqual([10]);
    expect(kiosk.world.backupsAside[0]).toBe(fuller);

    const next = await device(kiosk.world);
    await next.start();
    expect(await next.scores()).toEqual([10]);
    await next.backUp();
    expect(kiosk.world.backupsAside).toHaveLength(1);
  });

  test('nor is it undone when the backups since are lost', async () => {
    const kiosk = await usedDevice();
    const [, older] = kiosk.world.backups;
    await kiosk.play(30);
    await kiosk.backUp();
    await kiosk.restore(older);
    await kiosk.backUp();
    kiosk.world.backups[0] = new Blob(['junk']);
    expect(await kiosk.start()).toBe(false);
    await kiosk.backUp();
    expect([await kiosk.scores(), await scoresIn(kiosk.world.backups[0])]).toEqual([[10], [10]]);
  });

  test('a removal is backed up, with the lower best, and is no loss', async () => {
    const kiosk = await usedDevice();
    const id = await kiosk.play(30);
    await kiosk.backUp();
    await kiosk.storage.removeResults([id]);
    await kiosk.backUp();
    const newest = await contentsOf(kiosk.world.backups[0]);
    expect(newest).toMatchObject({ removed: [id], bests: [{ score: 20 }] });
    expect([kiosk.world.backupsAside, await kiosk.faults()]).toEqual([[], '']);
  });

  test('a removal that waits to upload outlasts restores', async () => {
    const { storage, world, play, restore, scores } = await usedDevice();
    const id = await play(30);
    await storage.settleOutbox(await storage.readOutbox(), { refused: [] });
    await play(40);
    await storage.removeResults([id]);
    for (const file of [...world.backups]) await restore(file);
    expect(await scores()).toEqual([10]);
    const sent = await storage.readOutbox();
    expect(sent.map(({ score, removed }) => [score, removed]).sort()).toEqual([
      [10, undefined],
      [30, true],
    ]);
    await storage.settleOutbox(sent, { refused: [] });
    expect(await storage.countOutbox()).toEqual({ waiting: 0, refused: 0 });
  });
});

describe('a backup’s file', () => {
  const flawIn = async (...parts) => {
    const { flaw } = await parseBackup(new Blob(parts));
    if (flaw) expect(flaw).toSatisfy(isTranslated);
    return flaw && inEnglish(flaw);
  };

  test('gives no other data after any one wrong byte, and may be reformatted', async () => {
    const storage = await ADAPTERS.memory();
    const fixture = new Blob([readFileSync('tests/fixtures/backup-v1-signed.json')]);
    await (await storage.readBackup(fixture)).backup.restore();
    const file = await storage.makeBackup();
    const data = { ...(await contentsOf(file)), checksum: undefined };
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const [at, byte] of bytes.entries()) {
      const { backup } = await parseBackup(new Blob([bytes.with(at, byte ^ 1)]));
      // Only the checksum's own name can be wrong unnoticed.
      if (backup) expect(backup).toEqual(data);
    }
    expect(await flawIn(JSON.stringify(await contentsOf(file), null, 2))).toBeUndefined();
  });

  test('is refused unread past a limit, which is named', async () => {
    const huge = { size: 200e6, text: () => expect.unreachable() };
    expect(inEnglish((await parseBackup(huge)).flaw)).toBe(
      'It is 200 MB, and the limit is 150 MB.',
    );
    expect(await flawIn('['.repeat(17), ']'.repeat(17))).toContain('limit of 16 levels');
    expect(await flawIn('[', '0,'.repeat(8e6), '0]')).toContain('limit of 8 million values');
    expect(await flawIn(JSON.stringify(['"', '['.repeat(17)]))).toContain('not a Gridlight backup');
  });
});

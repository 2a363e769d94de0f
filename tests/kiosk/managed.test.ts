/** What the whole kiosk tells its dashboard, and takes from it. */
import { expect, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { headlessGames, scoring } from '../../machines/index.ts';
import { World, inMemoryPorts } from '../../src/kiosk/adapters/in-memory/index.ts';
import { startKiosk } from '../../src/kiosk/wiring/boot.ts';

const games = Object.fromEntries(headlessGames.map(({ name, machine }) => [name, machine]));
const FILE = { dashboard: 'http://127.0.0.1/', managed: true, volume: 50, title: 'File' };

async function settled() {
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
}

/** One device, whose page loads again when it asks to. */
async function open(values = FILE, facts = {}) {
  const world = Object.assign(new World(), facts);
  world.settings = { values, secrets: { dashboardToken: 'a'.repeat(24) } };
  const ports = inMemoryPorts(scoring, world);
  let clock, running;
  const device = {
    world,
    ports,
    settings: () => running.kiosk.getSnapshot().context.settings,
    health: () => world.checkIns.at(-1).health,
    offer: (version, shared, own = '') => (world.managed = { version, shared, own }),
    async load() {
      running?.boot.stop();
      clock = new SimulatedClock();
      running = await startKiosk(ports, { input: { games }, clock });
      await settled();
    },
    async send(type) {
      running.kiosk.send({ type });
      await settled();
    },
    async wait(seconds) {
      for (let passed = 0; passed < seconds; passed += 10) {
        const { reloads } = world;
        clock.increment(10_000);
        await settled();
        if (world.reloads > reloads) await device.load();
      }
    },
  };
  await device.load();
  return device;
}

test('an idle kiosk applies a version within a minute, over its file, and says so', async () => {
  const kiosk = await open();
  kiosk.offer(1, '{ "volume": 20, "idleSeconds": 30 }', '{ "idleSeconds": 45 }');
  await kiosk.wait(60);
  expect(kiosk.settings()).toMatchObject({ volume: 20, idleSeconds: 45, title: 'File' });
  expect(kiosk.health().managed).toEqual({ applied: 1, overridden: [] });
  await kiosk.wait(300);
  expect(kiosk.world.reloads).toBe(1);

  kiosk.offer(2, '');
  await kiosk.wait(60);
  expect(kiosk.settings()).toMatchObject({ volume: 50, idleSeconds: 90 });
});

test('it waits for its visitor to go, and tells of their coming at once', async () => {
  const kiosk = await open();
  kiosk.offer(1, '{ "volume": 20 }');
  await kiosk.send('wake');
  expect(kiosk.health()).toMatchObject({ state: 'inUse', managed: { offered: { version: 1 } } });
  await kiosk.wait(100);
  expect([kiosk.world.reloads, kiosk.settings().volume]).toEqual([0, 50]);
  await kiosk.wait(20);
  expect([kiosk.settings().volume, kiosk.health().state]).toEqual([20, 'idle']);
});

test('a version that changes nothing here is applied without a reload', async () => {
  const kiosk = await open();
  kiosk.offer(7, '{ /* nothing */ }');
  await kiosk.wait(60);
  expect([kiosk.health().managed.applied, kiosk.world.reloads]).toEqual([7, 0]);
});

test('it keeps them offline, but not for another dashboard, nor once it is unmanaged', async () => {
  const kiosk = await open();
  kiosk.offer(1, '{ "volume": 20 }');
  await kiosk.wait(60);
  kiosk.world.isDashboardAway = true;
  for (const [change, volume] of [
    [{ dashboard: 'http://127.0.0.1/other/' }, 50],
    [{ managed: false }, 50],
    [{}, 20],
  ]) {
    kiosk.world.settings.values = { ...FILE, ...change };
    await kiosk.load();
    expect(kiosk.settings().volume).toBe(volume);
  }
});

test('a kiosk that is not managed ignores settings, even if it is sent them', async () => {
  const kiosk = await open({ ...FILE, managed: false });
  const settings = { version: 1, shared: '{ "volume": 20 }', own: '' };
  vi.spyOn(kiosk.ports.dashboard, 'checkIn').mockResolvedValue({ removed: [], settings });
  await kiosk.wait(120);
  await kiosk.load();
  expect([kiosk.world.reloads, kiosk.settings().volume]).toEqual([0, 50]);
});

test.for([
  '"staffPin": "1234"',
  '"dashboardToken": "bbbbbbbbbbbbbbbbbbbbbbbb"',
  '"dashboard": "http://127.0.0.1/other/"',
  '"managed": false',
  '"fromALaterRelease": 1',
])('a version with %s is refused whole, and the last one stays', async (entry) => {
  const kiosk = await open();
  kiosk.offer(1, '{ "volume": 20 }');
  await kiosk.wait(60);
  kiosk.offer(2, `{ "volume": 30, ${entry} }`);
  await kiosk.wait(60);
  const refusal = { message: expect.stringContaining(entry.split(':')[0]) };
  expect(kiosk.health().managed).toMatchObject({ applied: 1, offered: { version: 2, refusal } });
  await kiosk.load();
  expect(kiosk.settings()).toMatchObject({ ...FILE, volume: 20 });
});

test('the staff screen outranks the dashboard, which is told', async () => {
  const kiosk = await open();
  await kiosk.ports.storage.writeDevice('settings', { values: { volume: 90, rotate: 90 } });
  kiosk.offer(1, '{ "volume": 20, "title": "Desk" }');
  await kiosk.wait(60);
  expect(kiosk.settings()).toMatchObject({ volume: 90, title: 'Desk' });
  expect(kiosk.health().managed.overridden).toEqual(['volume']);
});

test('failing storage is reported, and is why a version is not taken', async () => {
  const kiosk = await open();
  for (const call of ['probe', 'writeDevice']) {
    vi.spyOn(kiosk.ports.storage, call).mockRejectedValue(new Error('The disk is full.'));
  }
  kiosk.offer(1, '{ "volume": 20 }');
  await kiosk.wait(180);
  const cause = { message: 'The disk is full.' };
  expect(kiosk.health()).toMatchObject({
    storageProblem: cause,
    managed: { applied: 0, offered: { refusal: cause } },
  });
  expect(kiosk.world.reloads).toBe(0);
});

test('details that a released dashboard dropped are sent again once it is upgraded', async () => {
  const kiosk = await open();
  const { storage, dashboard } = kiosk.ports;
  const released = vi
    .spyOn(dashboard, 'checkIn')
    .mockResolvedValue({ removed: [], usageTaken: true });
  for (const days of [3, 0]) {
    await storage.countUsage({ games: 1, details: { begun: 1 }, agoMs: days * 86_400_000 });
  }
  await kiosk.wait(180);
  expect(released.mock.lastCall[0].details).toHaveLength(1);
  released.mockRestore();
  await kiosk.wait(180);
  expect(kiosk.world.checkIns.slice(-3).map(({ details }) => details.length)).toEqual([1, 2, 1]);
});

test('it still checks in when storage can neither settle an upload nor give the token', async () => {
  const kiosk = await open();
  const { storage } = kiosk.ports;
  kiosk.world.settings.secrets = {};
  await storage.writeDevice('dashboardToken', { address: FILE.dashboard, token: 'a'.repeat(24) });
  await kiosk.load();
  await storage.storeResult('minesweeper', { category: 'x', score: 1, outcome: 'won' });
  for (const call of ['probe', 'settleOutbox', 'readDevice']) {
    vi.spyOn(storage, call).mockRejectedValue(new Error('The disk is failing.'));
  }
  await kiosk.wait(60);
  expect(kiosk.health().storageProblem).toEqual({ message: 'The disk is failing.' });
});

test.for([
  ['a longer limit', { version: 1, shared: '{ "keepDays": 365 }', own: '' }, 365],
  ['no settings yet', { version: 0, shared: '', own: '' }, 30],
  ['release 480edbd', undefined, 30],
])('the file’s keepDays waits for a dashboard with %s', async ([, managed, keepDays]) => {
  const kiosk = await open({ ...FILE, keepDays: 30 }, { isDashboardAway: true, managed });
  await kiosk.wait(120);
  expect(kiosk.settings().keepDays).toBeNull();
  kiosk.world.isDashboardAway = false;
  await kiosk.wait(300);
  expect([kiosk.settings().keepDays, kiosk.world.reloads]).toEqual([keepDays, 1]);
});

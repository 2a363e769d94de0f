/** A kiosk with its real storage and upload chart sends a restored backup to a real dashboard. */
import { expect, test } from 'vitest';
import { SimulatedClock, createActor, waitFor } from 'xstate';
import { inMemoryPorts } from '../../src/kiosk/adapters/in-memory/index.ts';
import { linkDashboard } from '../../src/kiosk/wiring/dashboard.ts';
import { ADAPTERS, contentsOf, deviceOn, rankings } from '../kiosk/device.ts';
import { useVenue } from './support/venue.ts';

const venue = useVenue();
const RESULT = { category: 'classic/beginner', outcome: 'won', ranked: true };

async function kioskNamed(name) {
  venue.now = Date.now();
  const token = venue.tokens[name];
  const ports = {
    ...inMemoryPorts(rankings),
    storage: await ADAPTERS.IndexedDB(),
    dashboard: {
      upload: async ({ results }) => (await venue.upload(results, { token })).json(),
      checkIn: async (checkIn) => (await venue.checkIn(checkIn, token)).json(),
    },
  };
  const current = () => ({
    values: { dashboard: 'here' },
    secrets: { dashboardToken: token },
    problems: [],
  });
  const { upload } = linkDashboard(ports, () => ({}), { current });
  return {
    ...deviceOn(ports),
    win: (score) => ports.storage.storeResult('minesweeper', { ...RESULT, score }),
    /** Sends all that is queued, and checks in. */
    async report() {
      const actor = createActor(upload, {
        input: { seed: 1 },
        clock: new SimulatedClock(),
      }).start();
      expect((await waitFor(actor, (now) => !now.hasTag('busy'))).value).toBe('idle');
      actor.stop();
    },
  };
}

const visits = async () =>
  (await (await venue.staff('usage')).json()).reduce((sum, hour) => sum + hour.visits, 0);

test('a replacement that checks in before its results are filed doubles no usage', async () => {
  const first = await kioskNamed('hall');
  await first.storage.countUsage({ visits: 4 });
  await first.win(20_000);
  // As release 480edbd wrote it.
  const contents = await contentsOf(await first.storage.makeBackup());
  const isNew = (name) => ['tallies', 'key', 'checksum'].includes(name);
  const file = new Blob([
    JSON.stringify(contents, (name, value) => (isNew(name) ? undefined : value)),
  ]);
  await first.restore(file);
  await first.report();
  expect(await visits()).toBe(4);

  const { storage, report } = await kioskNamed('cafe');
  await (await storage.readBackup(file)).backup.restore();
  await report();
  await storage.clearBacklog();
  await storage.countUsage({ visits: 1 });
  await report();
  expect(await visits()).toBe(5);
});

test('a kiosk that restores its own new backup mends a dashboard that has gone back', async () => {
  const { storage, win, report, restore } = await kioskNamed('hall');
  const [byKiosk, byDashboard] = [await win(20_000), await win(30_000), await win(40_000)];
  await report();
  await venue.query('create table older as select * from results');

  await win(50_000);
  await storage.countUsage({ visits: 3 }, Date.now() - 2 * 86_400_000);
  await storage.countUsage({ visits: 1 });
  await storage.removeResults([byKiosk]);
  await venue.remove(byDashboard);
  // The kiosk hears of that removal, and then echoes it.
  await report();
  await report();
  expect([await venue.scores(), await visits()]).toEqual([[40_000, 50_000], 4]);

  for (const table of ['results', 'usage_hours', 'usage_tallies'])
    await venue.query(`delete from ${table}`);
  await venue.query('insert into results overriding system value select * from older');
  await report();
  expect([await venue.scores(), await visits()]).toEqual([[20_000, 30_000, 40_000], 1]);

  await restore(await storage.makeBackup());
  await report();
  expect([await venue.scores(), await visits()]).toEqual([[40_000, 50_000], 4]);
});

/** Two known months are played on whole kiosks. Their reports and the dashboard's must be right. */
import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { headlessGames, scoring } from '../../machines/index.ts';
import { stayName } from '../../machines/scores/counts.ts';
import { World, inMemoryPorts } from '../../src/kiosk/adapters/in-memory/index.ts';
import { startKiosk } from '../../src/kiosk/wiring/boot.ts';
import { inEnglish } from '../../src/locales/say.ts';
import {
  figuresOf,
  monthAfter,
  reportCsv,
  reportFor,
  visitsBy,
} from '../../src/scores/month-report.ts';
import { aHealth, useVenue } from './support/venue.ts';

const venue = useVenue();

const games = Object.fromEntries(headlessGames.map(({ name, machine }) => [name, machine]));
const races = Object.fromEntries(headlessGames.map(({ name, race }) => [name, race]));

async function settled() {
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
}

/** Each visit is on a page that has just loaded, as after the nightly restart. */
function device() {
  const time = { now: 0 };
  const date = () => new Date(time.now);
  const ports = inMemoryPorts(scoring, Object.assign(new World(), { date }));

  async function visit(when, seconds, language, ...plays) {
    time.now = new Date(when).getTime();
    const clock = new SimulatedClock();
    const input = { games, races, now: () => clock.now() };
    const { kiosk, boot } = await startKiosk(ports, { input, clock });
    await settled();
    const wait = (ms) => {
      for (let left = ms; left > 0; left -= 1000) {
        time.now += 1000;
        clock.increment(1000);
      }
    };
    const game = () => kiosk.getSnapshot().context.game;
    const startMatch = () => {
      kiosk.send({ type: 'game.pick', game: 'memory-grid', together: true });
      for (const seat of game().getSnapshot().context.seats) seat.send({ type: 'join' });
      wait(6000);
    };
    const PLAYS = {
      finish() {
        kiosk.send({ type: 'game.pick', game: 'memory-grid' });
        for (let miss = 0; miss < 9 && !game().getSnapshot().matches('over'); miss++) {
          wait(2000);
          const { pattern } = game().getSnapshot().context.round;
          game().send({ type: 'tile.tap', tile: [0, 1, 2].find((one) => !pattern.includes(one)) });
        }
      },
      abandon: () => kiosk.send({ type: 'game.pick', game: 'memory-grid' }),
      'look at a board': () => kiosk.send({ type: 'game.pick', game: 'minesweeper' }),
      'abandon a match': startMatch,
      'finish a match'() {
        startMatch();
        while (!game().getSnapshot().hasTag('podium')) {
          wait(1000);
          kiosk.send({ type: 'activity' });
        }
      },
    };

    kiosk.send({ type: 'wake' });
    kiosk.send({ type: 'language.set', language });
    for (const play of plays) {
      PLAYS[play]();
      kiosk.send({ type: 'menu' });
    }
    while (clock.now() < 1000 * seconds) {
      wait(1000);
      kiosk.send({ type: 'activity' });
    }
    expect(clock.now(), 'the visit’s games take longer than it lasts').toBe(1000 * seconds);
    wait(200_000);
    await settled();
    boot.stop();
  }

  const { storage } = ports;
  return {
    visit,
    report: async (month) => reportFor(month, (await storage.readTotals()).months),
    days: async () => ({
      usage: await storage.readUsage('', '9999', 99),
      details: await storage.readDetails('', '9999'),
    }),
  };
}

test('every figure, for each kiosk and for all, on the kiosks and on the dashboard', async () => {
  const [hall, cafe] = [device(), device()];
  await hall.visit('2026-01-31T23:50', 30, 'en', 'abandon');
  await hall.visit('2026-02-01T00:10', 10, 'en');
  await hall.visit('2026-02-01T14:00', 60, 'zh', 'finish', 'abandon');
  await hall.visit('2026-02-14T14:30', 330, 'en', 'finish a match', 'look at a board');
  await hall.visit('2026-02-28T23:40', 45, 'en', 'finish');
  await hall.visit('2026-03-01T00:05', 5, 'zh');
  await cafe.visit('2026-02-10T14:10', 20, 'es', 'abandon a match');

  // Twice, and under a second name, as by a kiosk restored from the other's backup.
  for (const [kiosk, name] of [
    [hall, 'hall'],
    [cafe, 'cafe'],
    [hall, 'hall'],
    [hall, 'cafe'],
  ]) {
    expect((await venue.checkIn(await kiosk.days(), venue.tokens[name])).status).toBe(200);
  }

  const own = await hall.report('2026-02');
  const figures = { visits: 4, stay: 52.5, games: 4, finished: 3, abandoned: 1, matches: 1 };
  expect(figuresOf(own.counts)).toEqual(figures);
  expect(await venue.read('report?month=2026-02&kiosk=Hall')).toEqual(own);
  expect(await venue.read('report?month=2026-02&kiosk=Cafe')).toEqual(await cafe.report('2026-02'));

  const csv = await (await venue.staff('report.csv?month=2026-02')).text();
  expect(csv.replaceAll('All kiosks,', '').split('\r\n')).toEqual([
    'Kiosk,Figure,Detail,2026-02,2026-01',
    'Visits,,5,1',
    'Median time to the last touch,seconds,45,30',
    'Games started,,5,1',
    'Games finished,,3,0',
    'Games abandoned,,2,1',
    'Matches,,2,0',
    'Visits by language,en,3,1',
    'Visits by language,es,1,0',
    'Visits by language,zh,1,0',
    'Visits in the busiest hours,14:00–15:00,3,0',
    'Visits in the busiest hours,00:00–01:00,1,0',
    'Visits in the busiest hours,23:00–24:00,1,1',
    '',
  ]);
  expect((await venue.read('report')).counts).toMatchObject({ visits: 1, 'language zh': 1 });
});

test('a tally counts as its latest copy, in whatever order the copies come', async () => {
  const tally = (begun) => ({ day: '2026-03-11', id: 'a'.repeat(16), counts: { begun, later: 1 } });
  for (const details of [[tally(2)], [tally(5), tally(3)], [tally(4)]]) {
    await venue.checkIn({ details, health: aHealth() });
  }
  expect((await venue.read('report')).counts).toEqual({ begun: 5 });
});

test('what an earlier release did not count shows as unknown, and not as abandoned', () => {
  const unknown = {
    stay: undefined,
    finished: undefined,
    abandoned: undefined,
    matches: undefined,
  };
  expect(figuresOf({ visits: 3, games: 9 })).toEqual({ visits: 3, games: 9, ...unknown });
  const report = { counts: { visits: 1, 'language es': 1 }, before: { visits: 3 } };
  expect(visitsBy('language', report)).toEqual([{ name: 'es', visits: 1, before: undefined }]);
  expect(figuresOf({ games: 9, begun: 2, finished: 1 })).toMatchObject({ abandoned: 1 });
});

test('stays are rounded, months turn at New Year, and a name is no formula', async () => {
  expect([2400, 2500, 298_000, 316_000, 9e9].map(stayName)).toEqual(
    [0, 5, 300, 330, 3600].map((seconds) => `stay ${seconds}`),
  );
  expect([monthAfter('2026-01', -1), monthAfter('2026-12', 1)]).toEqual(['2025-12', '2027-01']);
  expect(reportCsv(reportFor('2026-01', {}), '=1+1', inEnglish)).toContain("\r\n'=1+1,Visits");
  expect((await venue.staff('report?month=2026-13')).status).toBe(400);
});

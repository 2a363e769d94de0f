import { expect, test } from 'vitest';
import { deleteOldResults } from '../../src/node/dashboard/store/old-results.ts';
import { DAY, useVenue } from './support/venue.ts';

const venue = useVenue();

const aged = (days, score, rest) =>
  venue.result({ finishedAt: venue.now - days * DAY, score, ...rest });
const tenOf = (days, best) => Array.from({ length: 10 }, (_, nth) => aged(days, best + nth));
const sweep = (days) => deleteOldResults(venue.query, days, venue.now);
const boards = () => Promise.all(['today', 'week', 'all'].map((period) => venue.board(period)));

test('old results go, and every top ten and total stays', async () => {
  const kept = [...tenOf(400, 10_000), ...tenOf(2, 20_000), aged(0.9, 90_000)];
  const old = [aged(1.1, 90_000), aged(400, 30_000), aged(400, 5000, { ranked: false })];
  await venue.upload([...kept, ...old]);
  await venue.checkIn({ usage: [{ day: '2025-01-02', hour: 9, visits: 4, games: 5, playMs: 6 }] });
  const everything = async () => [await boards(), await venue.read('report?month=2025-01')];
  const before = await everything();

  expect([await sweep(1), await sweep(1)]).toEqual([3, 0]);
  expect(await everything()).toEqual(before);
  const csv = (await (await venue.staff('results.csv')).text()).replaceAll('-', '');
  expect([...kept, ...old].filter(({ id }) => csv.includes(id))).toEqual(kept);
});

test('a result from a clock that ran ahead is as old as its upload', async () => {
  await venue.upload([aged(-9000, 5000, { ranked: false })]);
  expect(await sweep(30)).toBe(0);
  venue.now += 31 * DAY;
  expect(await sweep(30)).toBe(1);
});

test('a removed score stays removed after it is deleted, and its kiosk is still told', async () => {
  const cheat = aged(40, 5000);
  await venue.upload([cheat]);
  await venue.remove(cheat.id);
  expect(await sweep(30)).toBe(1);
  expect((await venue.upload([cheat])).status).toBe(200);
  expect([await venue.board(), await venue.countResults()]).toEqual([[], 0]);
  expect((await (await venue.checkIn()).json()).removed).toEqual([cheat.id]);
});

import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import type { Database } from '../../src/node/dashboard/database/database.ts';
import { MIGRATIONS, migrate } from '../../src/node/dashboard/database/migrations.ts';
import { issueToken } from '../../src/node/dashboard/store/tokens.ts';
import { emptyDatabase } from './support/stores.ts';
import { Venue, WEDNESDAY_NOON } from './support/venue.ts';

let database: Database;

beforeAll(async () => {
  database = await emptyDatabase();
  const dump = readFileSync(new URL('../fixtures/dashboard-v1.sql', import.meta.url), 'utf8');
  for (const statement of dump.split(/;\s*$/m)) await database.query(statement);
  await migrate(database);
}, 120_000);

test('a database of version 1 keeps its tokens, scores, removals and usage', async () => {
  const venue = Object.assign(new Venue(), { query: database.query, now: WEDNESDAY_NOON });
  venue.restart();
  const token = 'aaaa-bbbb-cccc-dddd-eeee';
  const removed = 'b'.repeat(32);
  expect((await venue.upload([venue.result({ id: removed })], { token })).status).toBe(200);
  expect(await venue.board('today')).toEqual([
    {
      id: 'a'.repeat(32),
      score: 9000,
      finishedAt: WEDNESDAY_NOON,
      kiosk: '大厅',
      signature: { colour: 'red', animal: 'cat' },
    },
  ]);
  expect((await (await venue.checkIn({}, token)).json()).removed).toEqual([removed]);
  expect(await (await venue.staff('usage')).json()).toEqual([
    { day: '2026-03-11', hour: 9, visits: 2, games: 5, playMs: 60_000 },
  ]);
  expect((await venue.read('report')).counts).toEqual({ visits: 2, games: 5, 'hour 9': 2 });
});

test('usage from before the tallies is neither lost nor counted again', async () => {
  const venue = Object.assign(new Venue(), { query: database.query, now: WEDNESDAY_NOON });
  venue.restart();
  const added = { visits: 1, games: 1, playMs: 1000 };
  const hour = { day: '2026-03-11', hour: 9, visits: 3, games: 6, playMs: 61_000 };
  const usage = [{ ...hour, tallies: { ['1'.repeat(16)]: added } }];
  await venue.checkIn({ usage }, 'aaaa-bbbb-cccc-dddd-eeee');
  expect(await (await venue.staff('usage')).json()).toEqual([hour]);

  const token = await issueToken(venue.query, 'Replacement');
  const copy = venue.result({ id: 'a'.repeat(32), score: 9000 });
  expect((await venue.upload([copy], { token })).status).toBe(200);
  await venue.checkIn({ usage }, token);
  expect(await (await venue.staff('usage')).json()).toEqual([hour]);
});

test('a later version is applied wholly or not at all, once, and then bars older code', async () => {
  const addColumn = 'alter table kiosks add column later text';
  await expect(migrate(database, [...MIGRATIONS, [addColumn, 'nonsense']])).rejects.toThrow(
    'syntax',
  );
  await migrate(database, [...MIGRATIONS, [addColumn]]);
  await migrate(database, [...MIGRATIONS, [addColumn]]);
  await expect(migrate(database)).rejects.toThrow('Upgrade Gridlight');
});

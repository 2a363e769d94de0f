import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/node/dashboard/database/migrations.ts';
import { openPostgres } from '../../src/node/dashboard/database/postgres.ts';
import { runDashboard, startDashboard, type Dashboard } from '../support/dashboard.ts';
import { aResult, upload } from './support/results.ts';
import { POSTGRES, emptyPostgres } from './support/stores.ts';

describe.runIf(POSTGRES)('instances that share PostgreSQL', () => {
  let store: { database: string };
  let servers: Dashboard[] = [];

  beforeAll(async () => {
    store = await emptyPostgres();
    servers = await Promise.all([startDashboard(store), startDashboard(store)]);
  }, 120_000);
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  async function ask<Row>(sql: string): Promise<Row[]> {
    const database = openPostgres(store.database);
    return database.query<Row>(sql).finally(database.close);
  }

  const statusesWith = (token: string): Promise<number[]> =>
    Promise.all(servers.map(async ({ address }) => (await upload(address, token, [])).status));

  test('migrate an empty database together', async () => {
    const database = openPostgres((await emptyPostgres()).database);
    onTestFinished(database.close);
    await Promise.all(Array.from({ length: 8 }, () => migrate(database)));
  });

  test('store overlapping batches once, without deadlock', async () => {
    const token = await servers[0].issueToken('Hall');
    const batches = Array.from({ length: 10 }, () => Array.from({ length: 100 }, () => aResult()));
    const answers = await Promise.all(
      batches.flatMap((batch) => [
        upload(servers[0].address, token, batch),
        upload(servers[1].address, token, batch.toReversed()),
      ]),
    );
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    expect(await ask('select count(*) from results')).toEqual([{ count: 1000 }]);
  });

  test('refuse a revoked token at once, and store none as it is', async () => {
    const token = await servers[0].issueToken('Cafe');
    expect(await statusesWith(token)).toEqual([200, 200]);
    expect(JSON.stringify(await ask('select * from kiosks'))).not.toContain(token);
    await runDashboard(store, 'token', 'revoke', 'Cafe');
    expect(await statusesWith(token)).toEqual([401, 401]);
  });

  test('outlive the loss of their connections', async () => {
    const token = await servers[0].issueToken('Shop');
    await ask(`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`);
    await expect.poll(() => statusesWith(token), { timeout: 60_000 }).toEqual([200, 200]);
  });
});

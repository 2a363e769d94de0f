import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  AS_STAFF,
  runDashboard,
  startDashboard,
  type Dashboard,
  type Store,
} from '../support/dashboard.ts';
import { CLI } from '../support/serve.ts';
import { aResult, upload } from './support/results.ts';
import { POSTGRES, emptyFolder, emptyStore } from './support/stores.ts';

let store: Store;
let server: Dashboard;

beforeAll(async () => {
  store = await emptyStore();
  server = await startDashboard(store);
}, 120_000);
afterAll(() => server.stop());

const statusWith = async (token: string): Promise<number> =>
  (await upload(server.address, token, [])).status;

test('tokens are issued, replaced, revoked and listed while the server runs', async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { stdout } = await runDashboard(store, 'token', 'issue', '大厅');
  expect(stdout).toMatch(/^[\w-]{20,64}\n$/);
  const second = await server.issueToken('大厅');
  expect([await statusWith(stdout.trim()), await statusWith(second)]).toEqual([401, 200]);

  await runDashboard(store, 'token', 'revoke', '大厅');
  expect(await statusWith(second)).toBe(401);
  expect((await runDashboard(store, 'token', 'list')).stdout).toMatch(/^大厅\trevoked\t\S+\n$/);
  await expect(runDashboard(store, 'token', 'revoke', 'Nobody')).rejects.toThrow(
    'no kiosk "Nobody"',
  );
});

test.skipIf(POSTGRES)('a second server on the same folder is refused', async () => {
  await expect(runDashboard(store, '--port', '0')).rejects.toThrow(
    'Another dashboard is already using',
  );
});

test('a server that is killed in mid-upload keeps all that it acknowledged', async () => {
  const token = await server.issueToken('Hall');
  const acknowledged: string[] = [];
  const sendUntilKilled = async (): Promise<void> => {
    for (;;) {
      const results = Array.from({ length: 10 }, () => aResult());
      if (!(await upload(server.address, token, results)).ok) return;
      acknowledged.push(...results.map(({ id }) => id));
      if (acknowledged.length >= 200) await server.kill();
    }
  };
  await Promise.allSettled([sendUntilKilled(), sendUntilKilled(), sendUntilKilled()]);

  // With no server, these must take turns at the folder.
  const tokens = await Promise.all(['One', 'Two'].map(server.issueToken));
  server = await startDashboard(store);
  const csv = await (
    await fetch(`${server.address}staff/api/results.csv`, { headers: AS_STAFF })
  ).text();
  expect(acknowledged.length).toBeGreaterThanOrEqual(200);
  expect(acknowledged.filter((id) => !csv.replaceAll('-', '').includes(id))).toEqual([]);
  expect(await Promise.all(tokens.map(statusWith))).toEqual([200, 200]);
});

test('a backup of a running server restores into another that is running', async () => {
  const token = await server.issueToken('Moving');
  const folder = emptyFolder();
  const file = join(folder, 'scores.jsonl.gz');
  expect((await runDashboard(store, 'backup', file)).stderr).toMatch(/Backed up .*results \d{3}/);
  expect(readdirSync(folder)).toEqual(['scores.jsonl.gz']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(runDashboard(store, 'backup', file)).rejects.toThrow('already exists');
  await expect(runDashboard(store, 'restore', file)).rejects.toThrow('not empty');
  await expect(runDashboard({ dataDir: folder }, 'backup', `${file}2`)).rejects.toThrow(
    'There is no database',
  );

  const otherStore = await emptyStore();
  const other = await startDashboard(otherStore);
  onTestFinished(async () => void (await other.stop()));
  await runDashboard(otherStore, 'restore', file);
  const csvOf = async ({ address }: Dashboard): Promise<string> =>
    (await fetch(`${address}staff/api/results.csv`, { headers: AS_STAFF })).text();
  expect(await csvOf(other)).toBe(await csvOf(server));
  expect((await upload(other.address, token, [aResult()])).status).toBe(200);
});

test.skipIf(POSTGRES)('a backup clears away what interrupted ones left, and no more', async () => {
  const folder = join((store as { dataDir: string }).dataDir, 'dashboard');
  const handover = () => `backup-${randomUUID()}`;
  const [underWay, ownFile] = [handover(), 'backup-2026.jsonl.gz'];
  writeFileSync(join(folder, underWay), '');
  for (const name of [handover(), `${handover()}.${randomUUID()}.partial`, ownFile]) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 0, 0);
  }
  await runDashboard(store, 'backup', join(emptyFolder(), 'scores.jsonl.gz'));
  const left = readdirSync(folder).filter((name) => name.startsWith('backup'));
  expect(left.sort()).toEqual([underWay, ownFile].sort());
});

test.skipIf(POSTGRES || process.platform !== 'linux')(
  'a failed write to the log ends it with the cause, and the next start has lost nothing',
  async () => {
    // A database of its own, so that it is known which result makes a table grow.
    const ownStore = await emptyStore();
    let full = await startDashboard(ownStore);
    onTestFinished(async () => void (await full.stop()));
    const token = await full.issueToken('Full');
    const [kept, retried] = [aResult(), aResult()];
    const limitFiles = (bytes: number | 'unlimited') =>
      execFileSync('prlimit', ['--pid', String(full.pid), `--fsize=${bytes}:`]);

    // A table that cannot grow fails only that upload.
    limitFiles(1);
    expect((await upload(full.address, token, [kept])).status).toBe(503);
    await expect.poll(full.output).toMatch(/could not extend file/);
    limitFiles('unlimited');
    expect((await upload(full.address, token, [kept])).status).toBe(200);

    limitFiles(1);
    await expect(upload(full.address, token, [retried])).rejects.toThrow('fetch failed');
    expect(await full.exited).toBe(1);
    await expect.poll(full.output).toMatch(/has stopped: could not write to log file/);

    full = await startDashboard(ownStore);
    expect((await upload(full.address, token, [retried])).status).toBe(200);
    const csv = await fetch(`${full.address}staff/api/results.csv?kiosk=Full`, {
      headers: AS_STAFF,
    });
    expect(
      (await csv.text())
        .replaceAll('-', '')
        .match(/\w{32}/g)
        .sort(),
    ).toEqual([kept.id, retried.id].sort());
  },
);

test('a signal stops it cleanly', async () => {
  expect(await server.stop()).toBe(0);
});

test("no error shows the database's password", async () => {
  const notPostgres = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void notPostgres.close());
  await once(notPostgres, 'listening');
  const host = `127.0.0.1:${(notPostgres.address() as AddressInfo).port}`;
  const database = `postgres://me:hunter2@${host}/scores`;

  for (const [attempt, cause] of [
    [() => runDashboard({ database }), 'PostgreSQL cannot be used'],
    [() => runDashboard({ database: `postgres://me:hunter2/x@${host}/scores` }), '%2F'],
    [() => runDashboard({ database }, `--databse=${database}`), 'unknown option'],
  ] as const) {
    const { stderr } = await attempt().catch((error) => error);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('hunter2');
  }
});

test("the kiosk's commands load no database", () => {
  const hooks = `export function resolve(name, context, next) {
    if (/^pg$|pglite/.test(name)) throw new Error(name);
    return next(name, context);
  }`;
  const asModule = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from 'node:module'; register("${asModule(hooks)}");`;
  const help = execFileSync(process.execPath, [
    '--import',
    asModule(register),
    CLI,
    'serve',
    '--help',
  ]);
  expect(String(help)).toContain('Usage');
});

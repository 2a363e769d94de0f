/** The dashboard, as released kiosks, staff's spreadsheets and a released database meet it. */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AS_STAFF, runDashboard, startDashboard, type Dashboard } from '../support/dashboard.ts';
import { expectKept, fixture, scratchFolder } from './support.ts';

const { uploads, checkIn } = JSON.parse(fixture('kiosk-requests-v1.json'));

// Both fixtures come from the same play.
const REMOVED = '4b1e95f33852a74d29a3fe40ed05a5b4';
const SIGNED = '3093361f3f079bfe0235edf792ac6836';
const UNRANKED = '780ded304d541d24c90055f49c7feda8';
const SWEPT = 'a9c178f123d848ad2afee14de282a3ce';
const kiosk = 'East Hall';
const BOARDS = {
  'memory-grid classic': [
    {
      id: SIGNED,
      score: 50,
      finishedAt: 1798235836715,
      kiosk,
      signature: { colour: 'blue', animal: 'rabbit' },
    },
  ],
  'minesweeper no-guess/beginner': [{ id: SWEPT, score: 12340, finishedAt: 1798235854155, kiosk }],
};
const RESULTS_CSV = [
  'id,kiosk,finished,game,category,score,outcome,ranked,colour,animal,removed',
  '4b1e95f3-3852-a74d-29a3-fe40ed05a5b4,East Hall,2026-12-25 21:57:10,memory-grid,classic,90,lost,1,,,1',
  '3093361f-3f07-9bfe-0235-edf792ac6836,East Hall,2026-12-25 21:57:16,memory-grid,classic,50,lost,1,blue,rabbit,0',
  '780ded30-4d54-1d24-c900-55f49c7feda8,East Hall,2026-12-25 21:57:20,memory-grid,classic,20,lost,0,,,0',
  'a9c178f1-23d8-48ad-2afe-e14de282a3ce,East Hall,2026-12-25 21:57:34,minesweeper,no-guess/beginner,12340,won,1,,,0',
];
const USAGE_HEADING = 'Kiosk,Day,Hour,Visits,Games,Seconds played';

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

let dashboard: Dashboard;
let token: string;

const get = (path: string) => fetch(dashboard.address + path);
const staff = (path: string, method = 'GET') =>
  fetch(`${dashboard.address}staff/${path}`, {
    method,
    headers: { ...AS_STAFF, Origin: new URL(dashboard.address).origin },
  });

/** Sends a recorded body again, by a clock that is right. */
async function post(route: string, body: object, bearer = token) {
  const response = await fetch(`${dashboard.address}api/v1/${route}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${bearer}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...body, sentAt: Date.now() }),
  });
  return { status: response.status, body: await response.json() };
}

/** The boards of all time that have entries. */
async function filledBoards() {
  const { boards } = await (await get('api/v1/leaderboards?period=all')).json();
  const filled = boards.filter(({ entries }) => entries.length > 0);
  return Object.fromEntries(filled.map((one) => [`${one.game} ${one.category}`, one.entries]));
}

/** Newer columns may follow the released ones. */
async function expectCsv(path: string, lines: string[]) {
  const response = await staff(`api/${path}`);
  expect(response.headers.get('Content-Type')).toContain('text/csv');
  const columns = lines[0].split(',').length;
  const found = (await response.text()).trimEnd().split('\r\n');
  expect(found.map((line) => line.split(',', columns).join())).toEqual(lines);
}

describe('a released kiosk’s requests', () => {
  const day = new Date().toISOString().slice(0, 10);
  const usage = checkIn.usage.map((hour) => ({ ...hour, day }));
  const answers = { uploads: [], checkIn: undefined };

  beforeAll(async () => {
    dashboard = await startDashboard({ dataDir: join(folder, 'new') });
    token = await dashboard.issueToken(kiosk);
    for (const upload of uploads) answers.uploads.push(await post('results', upload));
    answers.checkIn = await post('check-in', { ...checkIn, usage });
  }, 120_000);
  afterAll(() => dashboard.stop());

  test('get receipts and a reply', () => {
    expect(answers).toMatchObject({
      uploads: uploads.map(() => ({ status: 200, body: { refused: [] } })),
      checkIn: { status: 200, body: { removed: [REMOVED], usageTaken: true } },
    });
  });

  test('are refused as before', async () => {
    const [sound] = uploads[1].results;
    const impossible = { ...sound, id: 'c'.repeat(32), score: 51 };
    const error = expect.any(String);
    expect(await post('results', { results: [impossible] })).toMatchObject({
      status: 422,
      body: { error, refused: [{ index: 0, cause: expect.any(String) }] },
    });
    expect(await post('results', {})).toMatchObject({ status: 400, body: { error } });
    expect(await post('check-in', checkIn, 'x'.repeat(24))).toMatchObject({
      status: 401,
      body: { error },
    });
  });

  test.each(['results', 'check-in', 'leaderboards'])(
    'may reach %s from any origin',
    async (route) => {
      const { ok, headers } = await fetch(`${dashboard.address}api/v1/${route}`, {
        method: 'OPTIONS',
        headers: { Origin: 'http://127.0.0.1:4870', 'Access-Control-Request-Method': 'POST' },
      });
      expect([ok, headers.get('Access-Control-Allow-Origin')]).toEqual([true, '*']);
      expect(headers.get('Access-Control-Allow-Headers')).toMatch(/authorization/i);
    },
  );

  test.each(['today', 'week', 'all'])('can read every board for %s', async (period) => {
    const { source, boards } = await (await get(`api/v1/leaderboards?period=${period}`)).json();
    const sizes = ['beginner', 'intermediate', 'expert', 'wide'];
    const names = [
      'memory-grid classic',
      'memory-grid adaptive',
      ...sizes.flatMap((size) => [`minesweeper no-guess/${size}`, `minesweeper classic/${size}`]),
    ];
    expect(source).toBe('everywhere');
    expectKept(
      names.flatMap((name) => [name, `${name}/relaxed`]),
      boards.map(({ game, category }) => `${game} ${category}`),
      'boards',
    );
  });

  test('show on the boards, and to staff', async () => {
    const boards = await filledBoards();
    expect(Object.keys(boards)).toEqual(Object.keys(BOARDS));
    expect(boards).toMatchObject(BOARDS);
    expect(await (await staff('api/usage')).json()).toMatchObject(usage);
    expect(await (await staff('api/kiosks')).json()).toMatchObject([
      {
        name: kiosk,
        revoked: false,
        version: '0.1.0',
        faults: checkIn.faults,
        lastContact: expect.any(Number),
        clockAheadMs: expect.any(Number),
        silentMs: expect.any(Number),
      },
    ]);
  });

  test('are exported in the released columns', async () => {
    await expectCsv('results.csv', RESULTS_CSV);
    const row = `East Hall,${day},21,6,4,30`;
    await expectCsv('usage.csv', [USAGE_HEADING, row]);
    await expectCsv('usage.csv?lang=zh', ['终端,日期,小时,访问次数,游戏次数,游戏秒数', row]);
  });

  test('the wall is public, and the staff page is not', async () => {
    for (const page of [await get(''), await staff('')]) {
      expect([page.status, page.headers.get('Content-Type')]).toEqual([
        200,
        expect.stringContaining('html'),
      ]);
    }
    for (const path of ['staff/', 'staff/api/kiosks']) expect((await get(path)).status).toBe(401);
  });
});

describe('a database at migration 2', () => {
  const dataDir = join(folder, 'released');

  beforeAll(async () => {
    mkdirSync(join(dataDir, 'dashboard'), { recursive: true });
    const database = await PGlite.create(join(dataDir, 'dashboard', 'pglite'));
    await database.exec(fixture('dashboard-v2.sql'));
    await database.close();
    dashboard = await startDashboard({ dataDir });
    token = 'hua6-xfb2-c5r8-42dr-us6s';
  }, 120_000);
  afterAll(() => dashboard.stop());

  test('keeps its kiosks, results and usage', async () => {
    const boards = { ...BOARDS, 'minesweeper classic/expert': [{ score: 95_300, kiosk: '大厅' }] };
    expect(await filledBoards()).toMatchObject(boards);
    await expectCsv('results.csv?kiosk=East Hall', RESULTS_CSV);
    await expectCsv('usage.csv', [USAGE_HEADING, 'East Hall,2026-12-25,21,6,4,30']);
    const kiosks = await (await staff('api/kiosks')).json();
    expect(Object.fromEntries(kiosks.map((one) => [one.name, one]))).toMatchObject({
      [kiosk]: { revoked: false, version: '0.1.0', faults: checkIn.faults },
      大厅: { revoked: true },
    });
  });

  test('keeps its tokens, and takes new ones', async () => {
    expect((await post('results', { results: [] })).status).toBe(200);
    expect((await post('results', { results: [] }, 'dxds-hz7c-8qkv-s4t5-narz')).status).toBe(401);
    await dashboard.issueToken('West Hall');
    await runDashboard({ dataDir }, 'token', 'revoke', 'West Hall');
    const { stdout } = await runDashboard({ dataDir }, 'token', 'list');
    for (const line of ['East Hall\tactive\t', 'West Hall\trevoked\t', '大厅\trevoked\t']) {
      expect(stdout).toContain(line);
    }
  });

  test('keeps its removals, and tells the kiosk of new ones', async () => {
    expect((await post('results', uploads[0])).status).toBe(200);
    expect(await filledBoards()).toMatchObject(BOARDS);
    expect((await staff(`api/entries/${UNRANKED}`, 'DELETE')).status).toBe(204);
    const { body } = await post('check-in', checkIn);
    expect(body.removed.sort()).toEqual([REMOVED, UNRANKED]);
  });
});

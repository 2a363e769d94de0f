/** Check-ins and the month's report, in a small venue and a large one. docs/figures.md gives the method. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startPostgres } from '../../scripts/postgres.js';
import type { Database } from '../../src/node/dashboard/database/database.ts';
import { openDatabase } from '../../src/node/dashboard/database/open.ts';
import { dashboardApp } from '../../src/node/dashboard/http/app.ts';
import { deleteOldResults } from '../../src/node/dashboard/store/old-results.ts';
import { issueToken } from '../../src/node/dashboard/store/tokens.ts';
import { listen } from '../../src/node/serving.ts';
import { CHECK_IN_PATH } from '../../src/protocol/dashboard.ts';
import { REPORT_PATH } from '../../src/protocol/staff.ts';
import { posting } from '../dashboard/support/results.ts';
import { AS_STAFF, STAFF_PASSWORD } from '../support/dashboard.ts';
import { quantile, type Figure } from './figure.ts';

const TARGET_MS = 200;
const SAMPLES = 400;
/** The last evening of a month, when the most has to be added up. */
const [TODAY, MONTH_BEFORE] = ['2027-01-31', '2026-12-31'];
const NOW = new Date(`${TODAY}T19:00`).getTime();
const HOURS = Array.from({ length: 10 }, (_, nth) => 9 + nth);
const DETAILS = {
  ...{ begun: 300, finished: 200, matches: 20, 'language en': 70, 'language zh': 30 },
  ...Object.fromEntries(Array.from({ length: 50 }, (_, nth) => [`stay ${5 * nth}`, 2])),
};

const SIZES = [
  { kiosks: 20, results: 10_000, days: 62 },
  { kiosks: 200, results: 1_000_000, days: 365 },
];
type Size = (typeof SIZES)[number];

/** Grows the venue to a size. In a transaction, which has no time limit. */
function grow(database: Database, { kiosks, results, days }: Size): Promise<void> {
  const everyDay = `kiosks, generate_series(1, ${days}) as age,
    lateral (select date '${TODAY}' - age as day) as days`;
  const id = `left(md5(kiosks.id || ' ' || age), 16)`;
  return database.transaction(async (query) => {
    await query(
      `insert into results (id, kiosk_id, game, category, score, outcome, ranked, finished_at,
         received_at, standing, day)
       select gen_random_uuid(), 1 + nth % ${kiosks}, 'minesweeper', 'classic/beginner', score, 'won',
         true, at, at, score, to_timestamp(at / 1000)::date
       from generate_series(1 + (select count(*) from results), ${results}) as nth,
         lateral (select 10000 + nth * 7919 % 90000 as score,
           ${NOW} - nth * ${Math.floor((days * 86_400_000) / results)} as at) as facts`,
    );
    const hours = `${everyDay}, generate_series(9, 18) as hour on conflict do nothing`;
    await query(`insert into usage_hours select day, hour, id, 10, 30, 600000 from ${hours}`);
    await query(
      `insert into usage_tallies select day, hour, ${id}, kiosks.id, 10, 30, 600000 from ${hours}`,
    );
    await query(
      `insert into day_tallies select day, ${id}, kiosks.id, $1::text::jsonb, 720 from ${everyDay}
       on conflict do nothing`,
      [JSON.stringify(DETAILS)],
    );
    await query('analyze');
  });
}

async function p95Of(request: (nth: number) => Promise<Response>): Promise<number> {
  const times: number[] = [];
  for (let nth = 0; nth < SAMPLES; nth++) {
    const started = performance.now();
    const answer = await request(nth);
    const body = await answer.text();
    if (!answer.ok) throw new Error(body);
    times.push(performance.now() - started);
  }
  return quantile(times, 0.95);
}

async function measure(name: string, database: Database): Promise<Figure[]> {
  const { query } = database;
  const services = { query, now: () => NOW, addressOf: () => '', log: console.error };
  const app = dashboardApp({ ...services, pages: tmpdir(), staffPassword: STAFF_PASSWORD });
  const server = await listen(app, { host: '127.0.0.1', port: 0 });
  const tokens: string[] = [];
  let growth = 0;

  /** Each has news, so that each is written and added up. */
  function checkIn(kiosk: number, day = TODAY): Promise<Response> {
    const id = `${kiosk}`.padStart(16, 'a');
    const figures = { visits: 10, games: ++growth, playMs: 600_000 };
    const usage = HOURS.map((hour) => ({ day, hour, ...figures, tallies: { [id]: figures } }));
    const details = [{ day, id, counts: { ...DETAILS, begun: growth } }];
    const managed = { applied: 0, overridden: [] };
    const health = { state: 'idle', settingsProblems: [], openingHours: null, timeZone: 'UTC' };
    const body = { sentAt: NOW, version: '1', faults: [], usage, details };
    const sent = posting(tokens[kiosk], { ...body, health: { ...health, managed } });
    return fetch(server.address + CHECK_IN_PATH, sent);
  }
  const checkIns = (): Promise<number> => p95Of((nth) => checkIn(nth % tokens.length));
  const report = (search = ''): Promise<Response> =>
    fetch(server.address + REPORT_PATH + search, { headers: AS_STAFF });

  const runs: Record<string, number>[] = [];
  for (const size of SIZES) {
    while (tokens.length < size.kiosks) tokens.push(await issueToken(query, `${tokens.length}`));
    await grow(database, size);
    // PGlite has held this thread, so the connections that have timed out meanwhile close only now.
    await pause(500);
    for (const kiosk of tokens.keys()) await (await checkIn(kiosk, MONTH_BEFORE)).text();
    runs.push({
      'A check-in': await checkIns(),
      'The report of all kiosks': await p95Of(() => report()),
      'The report of one': await p95Of(() => report('?kiosk=7')),
    });
    const { visits } = (await (await report()).json()).counts;
    if (visits !== size.kiosks * 31 * 100) throw new Error(`The report has ${visits} visits.`);
  }

  const deletion = { isWanted: true };
  const deleting = (async (): Promise<void> => {
    while (deletion.isWanted) {
      if ((await deleteOldResults(query, 30, NOW)) === 0) throw new Error('Nothing was left.');
      await pause(50);
    }
  })();
  const [small, large] = runs;
  large['A check-in, while old results are deleted'] = await checkIns();
  deletion.isWanted = false;
  await deleting;
  await server.close();
  await database.close();

  return Object.entries(large).map(([what, ms]) => ({
    name: `${name}: ${what}, p95`,
    value: `${ms.toFixed(0)} ms${what in small ? `; ${small[what].toFixed(0)} ms when small` : ''}`,
    target: `< ${TARGET_MS} ms`,
    met: ms < TARGET_MS,
  }));
}

export async function benchDesk(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'gridlight-'));
  try {
    return [
      ...(await measure('PostgreSQL', await openDatabase({ address: await startPostgres() }))),
      ...(await measure('PGlite', await openDatabase({ folder: join(folder, 'pglite') }))),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

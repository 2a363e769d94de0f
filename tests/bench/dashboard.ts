/** The built dashboard, as two instances on a throw-away PostgreSQL, all on loopback. */
import { scoring } from '../../machines/index.ts';
import { PERIODS, TOP_SIZE, type Leaderboards } from '../../machines/scores/entries.ts';
import { startPostgres } from '../../scripts/postgres.js';
import { run } from '../../scripts/run.js';
import type { Database, Query } from '../../src/node/dashboard/database/database.ts';
import { openPostgres } from '../../src/node/dashboard/database/postgres.ts';
import { issueToken } from '../../src/node/dashboard/store/tokens.ts';
import { LEADERBOARDS_PATH, type UploadedResult } from '../../src/protocol/dashboard.ts';
import { aResult, upload } from '../dashboard/support/results.ts';
import { startDashboard } from '../support/dashboard.ts';
import type { Figure } from './figure.ts';

const KIOSKS = 200;
const BATCHES = 5;
const BATCH_SIZE = 50;
const STORED = 1_000_000;
const READS = 300;
const TARGET_MS = 50;

export async function benchDashboard(): Promise<Figure[]> {
  run('node scripts/ensure.js build');
  const store = { database: await startPostgres() };
  const database = openPostgres(store.database);
  const servers = await Promise.all([startDashboard(store), startDashboard(store)]);
  try {
    const addresses = servers.map(({ address }) => address);
    const uploads = await uploadThrough(addresses, database.query);
    await fill(database);
    return [...uploads, ...(await readFrom(addresses[0]))];
  } finally {
    await Promise.all([...servers.map((server) => server.stop()), database.close()]);
  }
}

/** Each batch goes to both instances at once, and then again with its first result signed. */
async function uploadThrough(addresses: string[], query: Query): Promise<Figure[]> {
  const tokens = await Promise.all(
    Array.from({ length: KIOSKS }, (_, nth) => issueToken(query, `Kiosk ${nth}`)),
  );
  const sent: string[] = [];
  const statuses: number[] = [];
  const started = performance.now();

  await Promise.all(
    tokens.map(async (token, kiosk) => {
      const send = async (address: string, results: UploadedResult[]): Promise<void> => {
        const answer = await upload(address, token, results);
        await answer.arrayBuffer();
        statuses.push(answer.status);
      };
      for (let round = 0; round < BATCHES; round++) {
        const batch = Array.from({ length: BATCH_SIZE }, () => aResult());
        sent.push(...batch.map(({ id }) => id));
        await Promise.all([send(addresses[0], batch), send(addresses[1], batch.toReversed())]);
        await send(
          addresses[kiosk % 2],
          batch.with(0, { ...batch[0], signature: { colour: 'red', animal: 'cat' } }),
        );
      }
    }),
  );

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const rows = await query<{ id: string; animal: string | null }>(
    `select replace(id::text, '-', '') as id, animal from results`,
  );
  const stored = new Set(rows.map(({ id }) => id));
  const lost = sent.filter((id) => !stored.has(id)).length;
  const none = (name: string, count: number): Figure => ({
    name,
    value: String(count),
    target: '0',
    met: count === 0,
  });
  return [
    none(
      `Failed, of ${statuses.length} requests from ${KIOSKS} kiosks in ${seconds} s`,
      statuses.filter((status) => status !== 200).length,
    ),
    none(`Lost, of ${sent.length} results sent three times`, lost),
    none('Doubled', rows.length - (sent.length - lost)),
    none('Signatures lost', KIOSKS * BATCHES - rows.filter(({ animal }) => animal).length),
  ];
}

/** The hard case: half of the results are this week's, and every older one beats them all. */
function fill(database: Database): Promise<void> {
  const boards = [...scoring].flatMap(([game, { boards, better }]) =>
    boards.map((category) => ({ game, category, sign: better === 'lower' ? 1 : -1 })),
  );
  // In a transaction, which has no time limit.
  return database.transaction(async (query) => {
    await query(
      `insert into results (id, kiosk_id, game, category, score, outcome, ranked, finished_at,
         received_at, standing, day)
       select gen_random_uuid(), 1 + nth % $3, game, category, 1e6 + sign * badness, 'won', true,
         finished_at, finished_at, sign * 1e6 + badness,
         (to_timestamp(finished_at / 1000) at time zone 'UTC')::date
       from jsonb_to_recordset($1::text::jsonb) as (game text, category text, sign integer),
         generate_series(1, $2::integer) as nth,
         lateral (select case when nth % 2 = 0 then nth % 7 else 7 + nth % 359 end as age) as days,
         lateral (select (nth::bigint * 7919) % 1000 - 1000 * age as badness,
           $4::bigint - age * 86400000::bigint as finished_at) as facts`,
      [JSON.stringify(boards), Math.ceil(STORED / boards.length), KIOSKS, Date.now()],
    );
  });
}

async function readFrom(address: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const period of PERIODS) {
    const times: number[] = [];
    for (let read = 0; read < READS; read++) {
      const started = performance.now();
      const answer = await fetch(`${address}${LEADERBOARDS_PATH}?period=${period}`);
      const { boards } = (await answer.json()) as Leaderboards;
      times.push(performance.now() - started);
      if (boards.some(({ entries }) => entries.length !== TOP_SIZE))
        throw new Error('A board is not full.');
    }
    const p95 = times.sort((a, b) => a - b)[Math.ceil(READS * 0.95) - 1];
    figures.push({
      name: `Leaderboards of a million results, ${period}, p95`,
      value: `${p95.toFixed(1)} ms`,
      target: `< ${TARGET_MS} ms`,
      met: p95 < TARGET_MS,
    });
  }
  return figures;
}

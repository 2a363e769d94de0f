/** Check-ins through the real routes into PGlite's real folder, on a clock that jumps. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../../src/node/dashboard/database/open.ts';
import { dashboardApp } from '../../../src/node/dashboard/http/app.ts';
import { issueToken } from '../../../src/node/dashboard/store/tokens.ts';
import { CHECK_IN_PATH, MAX_FAULTS } from '../../../src/protocol/dashboard.ts';
import { localDay } from '../../../src/scores/calendar.ts';
import { posting } from './results.ts';

export const MIB = 2 ** 20;
export const HOUR = 3_600_000;

export function sizeOf(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
}

/** As many errors as a check-in holds, all new and too random to compress. */
export function manyFaults(at: number) {
  return Array.from({ length: MAX_FAULTS }, () => ({
    at,
    message: String.fromCharCode(
      ...Array.from({ length: 500 }, () => 0x4e00 + Math.random() * 2e4),
    ),
  }));
}

export async function openCheckIns(folder: string) {
  const database = await openDatabase({ folder });
  const { query } = database;
  const token = await issueToken(query, 'Hall');
  let now = Date.parse('2026-01-01T00:00Z');
  const app = dashboardApp({
    query,
    now: () => now,
    addressOf: () => '',
    log: console.error,
    pages: folder,
  });
  const number = async (sql: string) => Number((await query<{ n: string }>(sql))[0].n);

  return {
    database,
    /** Bytes that were ever written to the log, whether or not they are still there. */
    logged: () => number(`select pg_current_wal_insert_lsn() - '0/0' as n`),
    kiosksBytes: () => number(`select pg_total_relation_size('kiosks') as n`),
    async checkIn(afterMs: number, faultsAt: (now: number) => object[] = () => []) {
      now += afterMs;
      const time = new Date(now);
      const visits = 1 + time.getMinutes();
      const usage = [{ day: localDay(time), hour: time.getHours(), visits, games: 1, playMs: 1 }];
      const soFar = 60 * time.getHours() + visits;
      const counts = { begun: soFar, finished: soFar, 'language en': soFar, 'stay 60': soFar };
      const details = [{ day: localDay(time), id: 'a'.repeat(16), counts }];
      const health = { state: 'idle', settingsProblems: [], openingHours: null, timeZone: 'UTC' };
      const body = { sentAt: now, version: '1.0.0', faults: faultsAt(now), usage, details, health };
      const answer = await app.request(`/${CHECK_IN_PATH}`, posting(token, body));
      if (!answer.ok) throw new Error(await answer.text());
    },
  };
}

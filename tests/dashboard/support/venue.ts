import { fileURLToPath } from 'node:url';
import type { Hono } from 'hono';
import { beforeAll, beforeEach } from 'vitest';
import type { Entry, Period } from '../../../machines/scores/entries.ts';
import type { Query } from '../../../src/node/dashboard/database/database.ts';
import { migrate } from '../../../src/node/dashboard/database/migrations.ts';
import { dashboardApp } from '../../../src/node/dashboard/http/app.ts';
import type { Services } from '../../../src/node/dashboard/http/routing.ts';
import { issueToken } from '../../../src/node/dashboard/store/tokens.ts';
import type { UploadedResult } from '../../../src/protocol/dashboard.ts';
import { AS_STAFF, STAFF_PASSWORD } from '../../support/dashboard.ts';
import { aResult, posting } from './results.ts';
import { emptyDatabase } from './stores.ts';

// Far from UTC, so that a day counted in UTC fails a test.
process.env.TZ = 'Asia/Shanghai';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const WEDNESDAY_NOON = Date.parse('2026-03-11T12:00+08:00');

/** What a kiosk says of itself when nothing is wrong. */
export const aHealth = (changes = {}) => ({
  state: 'idle',
  settingsProblems: [],
  openingHours: null,
  timeZone: 'Asia/Shanghai',
  ...changes,
});

/** A dashboard in this process, on a clock of its own, with the kiosks Hall and Cafe. */
export class Venue {
  query: Query;
  app: Hono;
  now: number;
  tokens: { hall: string; cafe: string };

  restart(changes: Partial<Services> = {}): void {
    this.app = dashboardApp({
      query: this.query,
      now: () => this.now,
      addressOf: (context) => context.req.header('Test-Caller') ?? '',
      log: () => undefined,
      pages: fileURLToPath(new URL('../../../src/dashboard', import.meta.url)),
      staffPassword: STAFF_PASSWORD,
      ...changes,
    });
  }

  result(changes: Partial<UploadedResult> = {}): UploadedResult {
    return aResult({ finishedAt: this.now, ...changes });
  }

  async upload(
    results: unknown[],
    { token = this.tokens.hall, sentAt = this.now } = {},
  ): Promise<Response> {
    return this.app.request('/api/v1/results', posting(token, { sentAt, results }));
  }

  async checkIn(changes: object = {}, token = this.tokens.hall): Promise<Response> {
    const body = { sentAt: this.now, version: '1.0.0', faults: [], usage: [], ...changes };
    return this.app.request('/api/v1/check-in', posting(token, body));
  }

  async board(period: Period = 'all', name = 'minesweeper/classic/beginner'): Promise<Entry[]> {
    const { boards } = await (
      await this.app.request(`/api/v1/leaderboards?period=${period}`)
    ).json();
    return boards.find(({ game, category }) => `${game}/${category}` === name).entries;
  }

  async scores(period?: Period, name?: string): Promise<number[]> {
    return (await this.board(period, name)).map(({ score }) => score);
  }

  async staff(path: string): Promise<Response> {
    return this.app.request(`/staff/api/${path}`, { headers: AS_STAFF });
  }

  async read(path: string) {
    return (await this.staff(path)).json();
  }

  /** Gives the answer's body, with its status. */
  async post(path: string, body: object, headers = {}) {
    const answer = await this.app.request(`/staff/api/${path}`, {
      method: 'POST',
      headers: { ...AS_STAFF, 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    return { status: answer.status, ...(await answer.json().catch(() => ({}))) };
  }

  async remove(
    id: string,
    from: Record<string, string> = { 'Sec-Fetch-Site': 'same-origin' },
  ): Promise<Response> {
    return this.app.request(`/staff/api/entries/${id}`, {
      method: 'DELETE',
      headers: { ...AS_STAFF, ...from },
    });
  }

  async countResults(): Promise<number> {
    return (await this.query('select id from results')).length;
  }
}

/** It is emptied before each of the file's tests. */
export function useVenue(): Venue {
  const venue = new Venue();
  beforeAll(async () => {
    const database = await emptyDatabase();
    await migrate(database);
    venue.query = database.query;
  }, 120_000);
  beforeEach(async () => {
    for (const table of ['results', 'usage_hours', 'kiosks', 'settings_versions', 'alerts'])
      await venue.query(`delete from ${table}`);
    venue.now = WEDNESDAY_NOON;
    venue.tokens = {
      hall: await issueToken(venue.query, 'Hall'),
      cafe: await issueToken(venue.query, 'Cafe'),
    };
    await venue.query('delete from changes');
    venue.restart();
  });
  return venue;
}

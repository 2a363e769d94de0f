/** What the launcher does with the dashboard's settings, and with `keepDays`. */
import { mkdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { lacks } from './support/needs.ts';
import { until } from './support/site.ts';
import { test } from './support/stand-in.ts';

const MANAGED = { managed: true, dashboard: 'http://127.0.0.1:9/' };
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';
const DAY = 86_400_000;

describe.skipIf(lacks(process.platform === 'linux', 'Linux'))('the launcher', () => {
  async function start(site, file) {
    for (const folder of ['exhibit', 'backups']) {
      mkdirSync(join(site.dataDir, folder), { recursive: true });
    }
    site.write('data/gridlight.json', JSON.stringify(file));
    site.write('data/exhibit/logo.svg', LOGO);
    await site.start();
    const { token } = await site.browser();
    const share = (values, own = { token }) =>
      site.request('api/managed', { ...own, body: JSON.stringify(values) });
    return { token, share };
  }

  test('serves the pictures that the dashboard names, as its own page tells it', async ({
    site,
  }) => {
    const { token, share } = await start(site, MANAGED);
    const logo = async () => (await site.request('exhibit/logo.svg')).status;
    expect([(await share({ logo: 'logo.svg' }, {})).status, await logo()]).toEqual([403, 404]);
    const { stamp, problems } = await (await share({ logo: 'logo.svg' })).json();
    expect([await logo(), problems]).toEqual([200, []]);
    expect((await site.beat(token, true)).stamp).toBe(stamp);
    expect(await (await share({ logo: 'lost.svg' })).text()).toContain('lost.svg');
  });

  test('takes nothing from a dashboard unless its file allows that', async ({ site }) => {
    const { share } = await start(site, { ...MANAGED, managed: false });
    await share({ logo: 'logo.svg', managed: true });
    expect((await site.request('exhibit/logo.svg')).status).toBe(404);
  });

  test('takes old results out of every backup, and keeps their times', async ({ site }) => {
    const { token, share } = await start(site, { ...MANAGED, keepDays: 1 });
    const results = [40, 20].map((days) => ({
      id: `${days}`,
      finishedAt: Date.now() - days * DAY,
    }));
    const paths = [
      ['00001-2020-01-01.damaged.json', 'cut sh', 40],
      ['00002-2020-01-02.damaged.json', 'cut sh', 20],
      ['00003-2020-01-03.superseded.json', JSON.stringify({ results }), 10],
      ['00004-2020-01-04.json', JSON.stringify({ results }), 5],
    ].map(([name, text, days]) => {
      const path = site.write(`data/backups/${name}`, text);
      utimesSync(path, 0, Math.floor((Date.now() - days * DAY) / 1000));
      return path;
    });
    const writtenAt = statSync(paths[3]).mtimeMs;

    // The file's one day must not apply before the dashboard's limit is known.
    await site.beat(token, false);
    await share({ keepDays: 30 });
    await site.beat(token, false);
    const idsIn = (path) => JSON.parse(readFileSync(path, 'utf8')).results.map(({ id }) => id);
    await until(() => {
      expect(paths.slice(2).map(idsIn)).toEqual([['20'], ['20']]);
      expect(statSync(paths[3]).mtimeMs).toBe(writtenAt);
    });
    expect(site.backups()).toEqual(paths.slice(1));
  });
});

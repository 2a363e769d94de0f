/** The built command's settings, webhook and age limit. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { AS_STAFF, runDashboard, startDashboard } from '../support/dashboard.ts';
import { startReceiver } from '../support/receiver.ts';
import { aResult, posting, upload } from './support/results.ts';
import { emptyFolder, emptyStore } from './support/stores.ts';
import { aHealth } from './support/venue.ts';

test('settings are set beside a running server, whose alerts and deletions follow a restart', async () => {
  const [store, receiver] = [await emptyStore(), await startReceiver()];
  let server = await startDashboard(store, '--webhook', receiver.address);
  onTestFinished(() => (receiver.stop(), server.stop()));
  const token = await server.issueToken('Hall');
  const file = join(emptyFolder(), 'settings.json');
  const set = (content, ...flags) => {
    writeFileSync(file, content);
    return runDashboard(store, 'settings', 'set', file, ...flags);
  };

  await set(Buffer.from('\uFEFF{ "title": "大厅" }\r\n', 'utf16le'));
  expect((await set('{ "volume": 10 }', '--kiosk', 'Hall')).stderr).toContain('version 2');
  await expect(set('{\n"volume": "loud" }')).rejects.toThrow(/Line 2: .*volume/);
  await expect(set('{}', '--kiosk', 'Attic')).rejects.toThrow('no kiosk "Attic"');
  await expect(runDashboard(store, '--keep-days', '0')).rejects.toThrow('whole number of days');
  expect((await runDashboard(store, 'settings', 'show')).stdout).toBe('{ "title": "大厅" }\n');

  receiver.status = 503;
  await upload(server.address, token, [aResult({ ranked: false, finishedAt: 0 }), aResult()]);
  const health = aHealth({
    storageProblem: { message: 'The disk is full.' },
    managed: { applied: 0, overridden: [] },
  });
  const checkIn = { sentAt: Date.now(), version: '1', faults: [], usage: [], health };
  const reply = await fetch(`${server.address}api/v1/check-in`, posting(token, checkIn));
  expect((await reply.json()).settings).toMatchObject({ version: 2, own: '{ "volume": 10 }' });

  const read = async (path) =>
    (await fetch(`${server.address}staff/api/${path}`, { headers: AS_STAFF })).text();
  await expect.poll(() => read('alerts'), { timeout: 120_000 }).toContain('503');
  expect(server.output()).not.toContain('a-secret');
  await server.kill();
  receiver.status = 200;
  server = await startDashboard(store, '--webhook', receiver.address, '--keep-days', '30');
  await expect.poll(() => read('alerts'), { timeout: 120_000 }).toContain('"waiting":0');
  expect(receiver.bodies).toEqual([{ text: expect.stringContaining('Hall cannot store scores') }]);
  expect((await read('results.csv')).trim().split('\n')).toHaveLength(2);
}, 300_000);

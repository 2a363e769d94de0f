import { afterAll, expect, test, vi } from 'vitest';
import { hasTimePassed } from '../../src/node/launcher/supervisor.ts';

vi.stubEnv('TZ', 'Europe/London');
afterAll(() => vi.unstubAllEnvs());

test.for([
  ['a minute early', '03:30', '2030-06-01T09:00', '2030-06-02T03:29', false],
  ['on the minute', '03:30', '2030-06-01T09:00', '2030-06-02T03:30', true],
  ['a visitor stayed past midnight', '23:50', '2030-06-01T09:00', '2030-06-02T00:10', true],
  ['just restarted', '03:30', '2030-06-02T03:30:02', '2030-06-02T03:30:40', false],
  ['the clocks skip that time', '01:30', '2030-03-30T09:00', '2030-03-31T03:00', true],
  ['the clocks repeat it', '01:30', '2030-10-27T00:31Z', '2030-10-27T01:45Z', false],
])('whether a restart is due: %s', ([, time, since, now, isDue]) => {
  expect(hasTimePassed(time, new Date(since), new Date(now))).toBe(isDue);
});

/** The real chart, queue and requests, against a receiver on loopback and a clock that jumps. */
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { SimulatedClock, createActor, waitFor } from 'xstate';
import { inEnglish } from '../../src/locales/say.ts';
import { claimAlert, queueAlert } from '../../src/node/dashboard/store/alerts.ts';
import { checkWebhook, wireAlerts } from '../../src/node/dashboard/webhook.ts';
import { startReceiver } from '../support/receiver.ts';
import { DAY, MINUTE, aHealth, useVenue } from './support/venue.ts';

const venue = useVenue();
const FULL = { message: 'The disk is full.' };
const everyDay = (span) =>
  Object.fromEntries(['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'].map((day) => [day, [span]]));

let receiver, servers, logged;
beforeEach(async () => {
  [receiver, servers, logged] = [await startReceiver(), new Set(), []];
  onTestFinished(() => (stopAll(), receiver.stop()));
});

function start(query = venue.query) {
  const clock = new SimulatedClock();
  const services = { query, now: () => venue.now, log: (line) => logged.push(line) };
  const actor = createActor(
    wireAlerts(receiver.address, services, () => inEnglish),
    { clock },
  ).start();
  servers.add({ actor, clock });
}

function stopAll() {
  for (const { actor } of servers) actor.stop();
  servers.clear();
}

const isResting = ({ children }) => Object.keys(children).length === 0;
const settled = () => Promise.all([...servers].map(({ actor }) => waitFor(actor, isResting)));

/** A minute at a time, with whatever the kiosks do in each. */
async function pass(minutes, each = () => undefined) {
  for (let minute = 0; minute < minutes; minute++) {
    await settled();
    await each();
    venue.now += MINUTE;
    for (const { clock } of servers) clock.increment(MINUTE);
  }
  await settled();
}

const checkIn = (health = {}) => venue.checkIn({ health: aHealth(health) });
const stores = () => checkIn({ hasStored: true });
const told = () => receiver.bodies.map(({ text }) => text);
const stateOfHall = async () => (await venue.read('kiosks')).find(({ name }) => name === 'Hall');

test('silence is told once, and so is the recovery, however many servers there are', async () => {
  for (let count = 0; count < 3; count++) start();
  await pass(10, checkIn);
  await pass(4);
  expect(told()).toEqual([]);
  await pass(30);
  expect(receiver.bodies).toEqual([
    { text: 'Gridlight: Hall has gone silent. It was last heard from at Mar 11, 2026, 12:09.' },
  ]);
  await pass(10, checkIn);
  expect(told().slice(1)).toEqual(['Gridlight: Hall is back, as of Mar 11, 2026, 12:44.']);
});

test('failing storage is told once, with its cause, and so is its recovery', async () => {
  start();
  start();
  await pass(4, () => checkIn({ storageProblem: FULL }));
  // A page that has just loaded knows of no problem yet.
  await pass(4, checkIn);
  await pass(4, () => checkIn({ storageProblem: FULL }));
  await pass(4, stores);
  expect(told()).toEqual([
    expect.stringMatching(/Hall cannot store scores, .* The disk is full\.$/),
    expect.stringContaining('Hall stores scores again'),
  ]);
});

test('a kiosk may be off while it is closed, by its own zone, and has five minutes to start', async () => {
  // Noon here is 05:00 in Berlin.
  await checkIn({ openingHours: everyDay('05:30-17:00'), timeZone: 'Europe/Berlin' });
  start();
  await pass(34);
  expect([told(), (await stateOfHall()).isOffAfterHours]).toEqual([[], true]);
  await pass(3);
  expect(told()).toEqual([expect.stringContaining('gone silent')]);
  venue.now += 0.6 * DAY;
  expect((await stateOfHall()).isOffAfterHours).toBeUndefined();
});

test('the dashboard’s own absence, or its database’s, is blamed on no kiosk', async () => {
  await checkIn();
  venue.now += DAY;
  let isAway = false;
  start((...given) => (isAway ? Promise.reject(new Error('gone')) : venue.query(...given)));
  await pass(2);
  await pass(6, checkIn);
  isAway = true;
  await pass(20);
  isAway = false;
  await pass(2);
  await pass(6, checkIn);
  // Its machine sleeps.
  venue.now += 10 * MINUTE;
  await pass(2);
  await pass(6, checkIn);
  expect(told()).toEqual([]);
});

test('a revoked kiosk, and one never heard from, are not missed', async () => {
  await checkIn();
  await venue.post('kiosks', { action: 'revoke', name: 'Hall' });
  start();
  await pass(10);
  await venue.post('kiosks', { action: 'replace', name: 'Hall' });
  await pass(2);
  expect(told()).toEqual([]);
});

test.for([500, 404, 302])(
  'after a %i it tries again, in order, across a restart',
  async (status) => {
    receiver.status = status;
    start();
    await pass(3, () => checkIn({ storageProblem: FULL }));
    await pass(27, stores);
    expect(receiver.tries).toBeGreaterThan(4);
    expect(receiver.tries).toBeLessThan(12);
    expect(await venue.read('alerts')).toMatchObject({
      waiting: 2,
      trouble: `It answered ${status}.`,
    });
    expect(logged).toHaveLength(1);

    stopAll();
    receiver.status = 200;
    start();
    await pass(15, checkIn);
    expect(told()).toEqual([expect.stringContaining('cannot'), expect.stringContaining('again')]);
    expect((await venue.read('alerts')).waiting).toBe(0);
  },
);

test('an alert that a dead server had claimed is sent by another, after a minute', async () => {
  await queueAlert(venue.query, 'left behind', venue.now);
  await claimAlert(venue.query, venue.now);
  start();
  await settled();
  expect(told()).toEqual([]);
  await pass(1);
  expect(told()).toEqual(['left behind']);
});

test('a receiver that is gone is given up after three days, and its address is never told', async () => {
  receiver.stop();
  await queueAlert(venue.query, 'lost', venue.now);
  start();
  await settled();
  const { trouble } = await venue.read('alerts');
  expect(trouble).toBe('It could not be reached (ECONNREFUSED).');
  venue.now += 3 * DAY;
  await pass(1);
  expect((await venue.read('alerts')).waiting).toBe(0);
  expect(logged.join()).toMatch(/given up/);
  expect(logged.join()).not.toContain('a-secret');
});

test('a name or an error stays text in the chat', async () => {
  await venue.post('kiosks', { action: 'rename', name: 'Hall', newName: '<!channel> & @all' });
  await checkIn({ storageProblem: { message: '![x](y)' } });
  start();
  await pass(1);
  expect(told()[0]).toMatch(/&lt;!channel&gt; &amp; @\u200Ball .* !\[x\]\u200B\(y\)$/);
});

test('staff can send a test, if there is a webhook', async () => {
  expect((await venue.post('alerts', {})).status).toBe(409);
  venue.restart({ hasWebhook: true });
  await venue.post('alerts', {});
  start();
  await settled();
  expect(told()).toEqual([expect.stringContaining('this is a test')]);
});

test.for(['hooks/a-secret', 'ftp://127.0.0.1/a-secret', 'https://u:a-secret@127.0.0.1/'])(
  '%s is refused, and not quoted',
  (address) => expect(() => checkWebhook(address)).toThrow(/^The webhook must (?!.*a-secret)/),
);

/** Paths from each machine's model, played on the built page by real input. */
import { loadMachines } from '../../scripts/charts/plugin.ts';
import { transitionName, transitionsOf } from '../../src/diagram/structure.ts';
import { replayInViewer } from '../../src/testing/failure.ts';
import { Expectation } from '../../src/testing/reference.ts';
import { testModel } from '../../src/testing/test-model.ts';
import { drivers } from './drivers/index.ts';
import { expect, test } from './support/test.ts';

/** No visitor drives these. They have tests of their own, on the real page, launcher and dashboard. */
const OUTSIDE_THE_PAGE = [
  'alerts',
  'attract',
  'backlight',
  'boot',
  'broadcast',
  'errand',
  'follower',
  'heartbeat',
  'invitation',
  'launcher',
  'retention',
  'speech',
  'updates',
  'upload',
  'usage',
  'voices',
  'wall',
  'refresh',
];

/** These run inside one another, so match.slow.spec.ts takes their transitions in whole matches. */
const IN_A_MATCH = (id) => /^(match|seat)$|-race$/.test(id);

/** The page is held to a run of the rules of its own, since looking at it takes time too. */
async function open(kiosk, driver, { scenario, input, path, events }) {
  const expected = new Expectation(driver.rules, { ...input, ranked: false });
  const wait = async (ms) => {
    // A line under the board shrinks it, and it must be drawn again before the clock stops.
    await kiosk.laidOut();
    await kiosk.wait(ms);
    expected.pass(ms);
  };
  const visit = await driver.open(kiosk, { scenario, path, events, expected, wait });
  return {
    async act(event, name) {
      await visit.act(name, event);
      expected.hear(name, event);
    },
    wait: () => wait(expected.dueIn),
    see: () => visit.see(),
    close: () => visit.leave?.(),
  };
}

test('every machine has a driver', async () => {
  const ids = (machines) => machines.map(({ id }) => id).sort();
  expect(ids(drivers.map(({ samples }) => samples.machine))).toEqual(
    ids(await loadMachines()).filter((id) => !OUTSIDE_THE_PAGE.includes(id) && !IN_A_MATCH(id)),
  );
});

for (const driver of drivers) {
  const { machine } = driver.samples;

  test(`${machine.id}: every transition that a visitor can cause`, async ({ kiosk, page }) => {
    const fired = new Set();
    page.on('console', (message) => fired.add(message.text().replace('transition ', '')));

    const all = transitionsOf(machine).map(transitionName);
    const beyondVisitors = Object.keys(driver.beyondVisitors ?? {});
    expect(all).toEqual(expect.arrayContaining(beyondVisitors));
    const wanted = all.filter((name) => !beyondVisitors.includes(name));

    await testModel(machine, {
      ...driver.samples,
      allows: (...step) =>
        [driver.samples, driver].every(({ allows }) => allows?.(...step) ?? true),
      system: { only: wanted, open: (journey) => open(kiosk, driver, journey) },
      replay: replayInViewer(machine.id),
    });
    await expect
      .poll(() => wanted.filter((name) => !fired.has(name)), 'never fired in the page')
      .toEqual([]);
  });
}

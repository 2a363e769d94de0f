import { expect } from 'vitest';
import { FAULTS, survive } from './support/faults.ts';
import { test } from './support/windowed.ts';

const ROUNDS = 20;
const PROMISED_SECONDS = 30;

test(`the kiosk survives ${ROUNDS} faults in a row, and loses no score`, async ({ site }) => {
  await site.start();
  let visitor = await site.visitor();
  await visitor.startGame();

  const faults = Object.keys(FAULTS);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const fault = faults[round % faults.length];
    const { seconds, best, ...next } = await survive(site, visitor, fault);
    visitor = next.visitor;
    times.push(seconds);
    console.log(
      `${round + 1}. ${fault}: back in ${seconds.toFixed(1)} s, with the best of ${best}`,
    );
  }
  console.log(`Slowest recovery: ${Math.max(...times).toFixed(1)} s`);
  expect(Math.max(...times)).toBeLessThan(PROMISED_SECONDS);

  await site.launcher.stop();
  await site.nothingIsLeft();
});

import { expect } from 'vitest';
import { commandLine, signalAll } from './processes.ts';
import { until } from './site.ts';

function strike(pids, signal) {
  expect(pids).not.toEqual([]);
  signalAll(pids, signal);
}

/** What befalls a kiosk in the field. */
export const FAULTS = {
  'killed renderer': (site) => strike(site.browserProcesses('--type=renderer'), 'SIGKILL'),
  'frozen renderer': (site) => strike(site.browserProcesses('--type=renderer'), 'SIGSTOP'),
  'killed browser': (site) => strike(site.mainProcesses(), 'SIGKILL'),
  'endless script': (_, { page }) => void page.evaluate('for (;;);').catch(() => undefined),
  'frozen browser': (site) => strike(site.mainProcesses(), 'SIGSTOP'),
};

/**
 * Sets a best score, strikes just after it shows as saved, and checks that it is there afterwards.
 * Gives the visitor, back in play, and how long it took from the fault to a healthy page.
 */
export async function survive(site, visitor, fault) {
  const { restarts } = await site.health();
  const best = await visitor.setBest();
  const old = site.browserProcesses();
  const struckAt = performance.now();
  FAULTS[fault](site, visitor);
  await site.healthy(restarts + 1);
  const seconds = (performance.now() - struckAt) / 1000;

  const next = await site.visitor();
  expect(await next.bestWhenPaused()).toBe(best);
  await until(() => expect(old.filter(commandLine)).toEqual([]));
  await next.resumeGame();
  return { visitor: next, seconds, best };
}

/** What a long job in the background costs a visitor and the heartbeat. */
import type { Page } from '@playwright/test';
import { SILENCE_MS } from '../../../machines/launcher/timing.ts';
import { HEARTBEAT_PATH } from '../../../src/protocol/launcher.ts';
import type { Figure } from '../figure.ts';

const LONGEST_TASK_MS = 250;
/** After this the kiosk gives up on storage, and starts without it. */
const STORAGE_TIMEOUT_MS = 5000;

/** Runs in the page. Every write of the kiosk's takes the `device` store, as this probe does. */
async function probe(): Promise<void> {
  const worst = (window.worst = { task: 0, write: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) worst.task = Math.max(worst.task, duration);
  }).observe({ type: 'longtask' });
  const opening = indexedDB.open('gridlight');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  window.count = (store: string) => {
    const counting = opening.result.transaction(store).objectStore(store).count();
    return new Promise((resolve) => (counting.onsuccess = () => resolve(counting.result)));
  };
  setInterval(() => {
    const asked = performance.now();
    opening.result.transaction('device', 'readwrite').objectStore('device').count().onsuccess =
      () => (worst.write = Math.max(worst.write, performance.now() - asked));
  }, 250);
}

/** Only during or after `strainOf`. */
export function count(page: Page, store: string): Promise<number> {
  return page.evaluate((name) => window.count(name), store);
}

export async function strainOf(
  name: string,
  page: Page,
  job: () => Promise<unknown>,
): Promise<Figure[]> {
  const started = performance.now();
  const beats = [started];
  page.on('response', (response) => {
    if (response.url().endsWith(HEARTBEAT_PATH)) beats.push(performance.now());
  });
  await page.evaluate(probe);
  await job();
  beats.push(performance.now());
  const { task, write } = await page.evaluate(() => window.worst);
  const gap = Math.max(...beats.slice(1).map((at, nth) => at - beats[nth]));
  const seconds = (performance.now() - started) / 1000;
  return [
    { name, value: `${seconds.toFixed(0)} s`, target: '', met: true },
    under('  longest task on the page', task, LONGEST_TASK_MS),
    under('  longest wait to save', write, STORAGE_TIMEOUT_MS),
    under('  longest gap in the heartbeat', gap, SILENCE_MS),
  ];
}

export function under(name: string, ms: number, most: number): Figure {
  return { name, value: `${ms.toFixed(0)} ms`, target: `${most.toFixed(0)} ms`, met: ms <= most };
}

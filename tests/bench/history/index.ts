/** A kiosk with ten years of results, against one with none. */
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { run } from '../../../scripts/run.js';
import type { Figure } from '../figure.ts';
import { PIN, startRig, type Rig } from './rig.ts';
import { seedVersion1 } from './seed.ts';
import { count, strainOf, under } from './strain.ts';
import { open, playForPlace, press, timeEverything, wake } from './timings.ts';

const RESULTS = Number(process.env.GRIDLIGHT_HISTORY ?? 500_000);
const STAFF_MS = 5000;
const LONG_POLL = { timeout: 3_600_000, intervals: [1000] };

const allowedAfter = (ms: number): number => Math.max(2 * ms, ms + 100);

export async function benchHistory(): Promise<Figure[]> {
  run('node scripts/ensure.js build browser');
  const rig = await startRig();
  const figures: Figure[] = [];
  const stage = async (name: string, measure: () => Promise<Figure[]>): Promise<void> => {
    console.log(`${name}…`);
    const measured = await measure();
    // The whole takes most of an hour, so each stage reports as it ends.
    for (const { name, value } of measured) console.log(`  ${name.trim()}: ${value}`);
    figures.push(...measured);
  };
  try {
    await rig.inBrowser('old', async (page) => {
      await page.goto(new URL('icon.svg', rig.address).href);
      await seedVersion1(page, RESULTS);
    });
    await rig.inBrowser('new', (page) => open(page, rig.address).then(() => backupMade(rig)));
    await stage('Upgrading', () => rig.inBrowser('old', (page) => upgrade(rig, page)));
    await stage('Timing', () => compare(rig));
    await stage('Backing up', () => rig.inBrowser('old', (page) => backUp(rig, page)));
    await stage('Refilling', () => rig.inBrowser('wiped', (page) => refill(rig, page)));
    await stage('Restoring', () => rig.inBrowser('old', (page) => restoreAsStaff(rig, page)));
    return figures;
  } finally {
    await rig.stop();
  }
}

async function compare(rig: Rig): Promise<Figure[]> {
  const [none, full] = [await timeEverything(rig, 'new'), await timeEverything(rig, 'old')];
  return [...none].map(([name, ms]) =>
    under(`${name} (${ms.toFixed(0)} ms with none)`, full.get(name)!, allowedAfter(ms)),
  );
}

function backlogCleared(page: Page): Promise<void> {
  return expect.poll(() => count(page, 'backlog'), LONG_POLL).toBe(0);
}

async function backupMade({ backups }: Rig): Promise<string> {
  const names = (): string[] =>
    existsSync(backups) ? readdirSync(backups).filter((name) => name.endsWith('.json')) : [];
  await expect.poll(names, LONG_POLL).not.toEqual([]);
  return join(backups, names()[0]);
}

/** Every result is queued for upload once it has been filed, so the outbox counts them. */
async function allThere(page: Page, wanted: number): Promise<Figure> {
  const filed = Math.min(await count(page, 'results'), await count(page, 'outbox'));
  return { name: '  results filed', value: `${filed}`, target: `${wanted}`, met: filed === wanted };
}

async function upgrade(rig: Rig, page: Page): Promise<Figure[]> {
  await open(page, rig.address);
  const strain = await strainOf('Upgrade from version 1, with a game', page, async () => {
    await wake(page);
    await playForPlace(page);
    await backlogCleared(page);
  });
  return [...strain, await allThere(page, RESULTS + 1)];
}

async function backUp(rig: Rig, page: Page): Promise<Figure[]> {
  await open(page, rig.address);
  rmSync(rig.backups, { recursive: true });
  return strainOf('Hourly backup', page, () => backupMade(rig));
}

async function refill(rig: Rig, page: Page): Promise<Figure[]> {
  await open(page, rig.address, '[data-screen]');
  const strain = await strainOf('Refill of wiped storage, with a game', page, async () => {
    await page.waitForSelector('[data-screen="attract"]');
    await wake(page);
    await playForPlace(page);
    await expect.poll(() => count(page, 'days'), LONG_POLL).toBeGreaterThan(1);
    await backlogCleared(page);
  });
  // The upgrade's game, the five that were timed, and this one.
  return [...strain, await allThere(page, RESULTS + 7)];
}

async function restoreAsStaff(rig: Rig, page: Page): Promise<Figure[]> {
  const button = (name: string): string => `button[aria-label="${name}"]`;
  await open(page, rig.address.replace('#', '?staff#'), button('OK'));
  for (const digit of PIN) await page.locator(button(digit)).click();
  const opening = await press(page, 'OK', button('Usage'));
  const usage = await press(page, 'Usage', button('Export CSV'));
  await press(page, 'Data', '[type="file"]');
  await page.locator('[type="file"]').setInputFiles(await backupMade(rig));
  await page.waitForSelector(button('Replace'));
  const strain = await strainOf('Restore by staff', page, async () => {
    await page.locator(button('Replace')).click();
    await expect.poll(() => count(page, 'backlog'), LONG_POLL).toBeGreaterThan(0);
    await backlogCleared(page);
  });
  return [
    under('Opening the staff screen', opening, STAFF_MS),
    under('Its usage charts', usage, STAFF_MS),
    ...strain,
    await allThere(page, RESULTS + 6),
  ];
}

/** How long a visitor waits for each thing that reads the results, timed inside the page. */
import type { Page } from '@playwright/test';
import type { Rig } from './rig.ts';

const SAMPLES = 5;
const ATTRACT = '[data-screen="attract"]';

async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await measure());
  return times.sort((a, b) => a - b)[SAMPLES >> 1];
}

/** Runs in the page. Times from pressing the button, or with none from the page's start. */
function timeUntil([selector, name]: string[]): Promise<number> {
  const started = name ? performance.now() : 0;
  const shown = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now() - started);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  if (name) {
    [...document.querySelectorAll('button')]
      .find((button) => (button.ariaLabel ?? button.innerText).includes(name))!
      .click();
  }
  return shown;
}

export function press(page: Page, name: string, outcome: string): Promise<number> {
  return page.evaluate(timeUntil, [outcome, name]);
}

export async function open(page: Page, address: string, outcome = ATTRACT): Promise<number> {
  await page.addInitScript(`window.shown = (${String(timeUntil)})(${JSON.stringify([outcome])})`);
  await page.goto(address);
  return page.evaluate<number>('shown');
}

export async function wake(page: Page): Promise<void> {
  await page.keyboard.press('Shift');
  await page.waitForSelector('[data-screen="menu"]');
}

/** From the menu: wins a round of Memory Grid, leaves, and times its place. */
export async function playForPlace(page: Page): Promise<number> {
  await press(page, 'Memory Grid', '[data-cell="lit"]');
  const tiles = await page
    .locator('[data-cell="lit"]')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  await page.waitForSelector('[data-state="input"]');
  for (const { x, y, width } of tiles) await page.mouse.click(x + width / 2, y + width / 2);
  await page.waitForSelector('[data-state="correct"]');
  await press(page, 'Menu', '[aria-modal]');
  return press(page, 'Leave', '[data-place]');
}

/** Medians, by name. Every start is that of a new browser. It leaves five more results. */
export async function timeEverything(rig: Rig, profile: string): Promise<Map<string, number>> {
  const start = (outcome: string): Promise<number> =>
    median(() => rig.inBrowser(profile, (page) => open(page, rig.address, outcome)));
  const times = new Map([['Start-up', await start(ATTRACT)]]);
  await rig.inBrowser(profile, async (page) => {
    await open(page, rig.address);
    await wake(page);
    await press(page, 'Top scores', '.table h2');
    for (const period of ['Today', 'This week', 'All time']) {
      times.set(`Top scores: ${period}`, await median(() => press(page, period, '.table h2')));
    }
    await press(page, 'Back', '[data-screen="menu"]');
    times.set('The place after a game', await median(() => playForPlace(page)));
  });
  return times.set('Start-up to today’s best', await start('[data-todays-best]'));
}

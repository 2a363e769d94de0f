import type { Page } from '@playwright/test';
import { expect } from 'vitest';
import { until } from './site.ts';

/** Plays Memory Grid in the launcher's window, in real time. */
export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(90_000);
  }

  async tap(target) {
    await target.waitFor();
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** A press soon after another on the same spot is taken for a bounce, so this tries again. */
  press(name, outcome) {
    const button = this.page.getByRole('button', { name }).first();
    return until(async () => {
      if (await this.page.locator(outcome).count()) return;
      if (await button.isVisible()) await this.tap(button);
      expect(await this.page.locator(outcome).count()).toBe(1);
    });
  }

  async figure(name) {
    return Number(
      (await this.page.locator(`[data-stat="${name}"]`).innerText()).replace(/\D/g, ''),
    );
  }

  async openMenu() {
    await this.tap(this.page.locator('main[data-screen="attract"]'));
    await this.page.locator('main[data-screen="menu"]').waitFor();
  }

  async startGame() {
    await this.openMenu();
    await this.#watchPattern();
    await this.press('Memory Grid', '[data-game]');
  }

  async resumeGame() {
    await this.#watchPattern();
    await this.press('Resume', '[data-game]:not([data-state="paused"])');
  }

  /** Wins the round that is under way, and gives the new best once it shows as saved. */
  async setBest() {
    const before = await this.figure('best');
    await this.page.locator('[data-game][data-state="input"]').waitFor();
    for (const index of await this.page.evaluate('lastPattern')) {
      const tile = this.page.locator('[role="gridcell"]').nth(index);
      // The middle tile lies under Resume, so a tap on it may be taken for a bounce as well.
      await until(async () => {
        await this.tap(tile);
        if ((await tile.getAttribute('data-cell')) === 'found') return;
        expect(await this.figure('best')).toBeGreaterThan(before);
      });
    }
    expect(await this.figure('best')).toBeGreaterThan(before);
    await this.page.locator('[data-saved="saved"]').waitFor();
    return this.figure('best');
  }

  /** The best score, from the game that has come back paused. */
  async bestWhenPaused() {
    await this.page.locator('[data-game][data-state="paused"]').waitFor();
    return this.figure('best');
  }

  /** How many tabs the browser has, in all of its windows. */
  async openPages() {
    const session = await this.page.context().browser().newBrowserCDPSession();
    const { targetInfos } = await session.send('Target.getTargets');
    await session.detach();
    return targetInfos.filter(({ type, url }) => type === 'page' && !url.includes('.top-chrome/'))
      .length;
  }

  /** The board as it is on the screen, scaled down to 64 pixels square. */
  async boardPixels() {
    const clip = await this.page.locator('[data-game] [role="grid"]').boundingBox();
    const picture = await this.page.screenshot({ clip });
    return this.page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const pen = new OffscreenCanvas(64, 64).getContext('2d', { willReadFrequently: true });
      pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 64, 64);
      return [...pen.getImageData(0, 0, 64, 64).data];
    }, picture.toString('base64'));
  }

  /** Read after every write that the page has begun. */
  storedScores() {
    return this.page.evaluate(async () => {
      const answerTo = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await answerTo(indexedDB.open('gridlight'));
      const transaction = database.transaction([...database.objectStoreNames]);
      const all = (name) => answerTo(transaction.objectStore(name).getAll());
      const [bests, results] = await Promise.all([all('bests'), all('results')]);
      database.close();
      return { bests, results };
    });
  }

  /** The page remembers the pattern, since on a busy machine the test could blink and miss it. */
  #watchPattern() {
    return this.page.evaluate(() => {
      new MutationObserver(() => {
        const cells = [...document.querySelectorAll('[data-game] [role="gridcell"]')];
        const lit = cells.flatMap((cell, index) => (cell.dataset.cell === 'lit' ? index : []));
        if (lit.length > 0) globalThis.lastPattern = lit;
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  }
}

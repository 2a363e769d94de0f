/** A sample of the original programs' traces, played on the real page by touch. */
import { memoryGridTraces, minesweeperTraces } from '../support/traces.ts';
import { expect, test } from './support/test.ts';

for (const { name, steps } of [1, 2, 3, 4].map((index) => memoryGridTraces[index])) {
  test(`Memory Grid ${name}`, async ({ kiosk, page }) => {
    await kiosk.open('game=memory-grid');
    let pattern = [];
    let found = [];
    const watch = async () => {
      const lit = await kiosk.cellsThatAre('lit');
      if (lit.length > 0) pattern = lit;
      found = await kiosk.cellsThatAre('found');
    };
    const tileThatIs = (kind) =>
      ({
        lit: pattern.find((tile) => !found.includes(tile)),
        found: found[0],
        unlit: [...Array(36).keys()].find((tile) => !pattern.includes(tile)),
      })[kind];

    await watch();
    for (const [index, step] of steps.entries()) {
      if (step.do === 'tap') await kiosk.tapCells(tileThatIs(step.tile));
      if (step.do === 'retry') await page.keyboard.press('NumpadEnter');
      if (step.do === 'restart') await page.keyboard.press('r');
      // In pieces shorter than a reveal, so that no pattern goes by unseen.
      for (let left = step.ms ?? 0; left > 0; left -= 1000) {
        await kiosk.wait(Math.min(left, 1000));
        await watch();
      }
      await watch();

      const figure = async (stat) => Number(await kiosk.stat(stat).textContent());
      const seen = {
        state: await kiosk.game.getAttribute('data-state'),
        level: await figure('level'),
        size: Math.sqrt(await kiosk.cells.count()),
        lit: pattern.length,
        found: found.length,
        score: await figure('score'),
        best: await figure('best'),
      };
      expect(seen, `step ${index}`).toEqual(step.then);
    }
  });
}

for (const { name, layout, steps, final } of minesweeperTraces.slice(0, 2)) {
  test(`Minesweeper ${name}`, async ({ kiosk, page }) => {
    await kiosk.open(`game=minesweeper&board=${layout.join('-')}`);
    let tool = 'Dig';
    for (const [index, step] of steps.entries()) {
      // On the page a tap on a number chords, which the original could not do.
      if ((await kiosk.cell(step.cell).getAttribute('data-cell')) !== 'blank') {
        const wanted = step.do === 'open' ? 'Dig' : 'Flag';
        if (tool !== wanted) await kiosk.press((tool = wanted));
        await kiosk.tapCells(step.cell);
      }
      const seen = await page.evaluate(() => ({
        blank: document.querySelectorAll('[data-cell="blank"]').length,
        flags: document.querySelectorAll('[data-cell="flag"]').length,
        won: document.querySelector('[data-state="won"]') !== null,
      }));
      expect(seen, `step ${index}`).toEqual(step.then);
    }
    expect(await kiosk.rows()).toEqual(final);
  });
}

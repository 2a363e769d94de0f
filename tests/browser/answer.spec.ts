/** What keeps a tap quick must not show: the page is whole a moment later, and so is the picture. */
import type { Kiosk } from './support/kiosk.ts';
import { expect, test } from './support/test.ts';

const ONE_MINE = 'game=minesweeper&board=*....-.....-.....';

/** Notes what the page holds as each tap's own task ends, which is what its frame shows. */
function watchAnswers({ page }: Kiosk) {
  return page.evaluate(() => {
    addEventListener('pointerup', () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      window.answer = {
        state: document.querySelector('[data-game]').dataset.state,
        played: all('[data-cell]:not([data-cell="new"], [data-cell="empty"])').length,
        stats: all('[data-stat]').map((stat) => stat.textContent),
        saved: document.querySelector('[data-saved]')?.dataset.saved,
        headline: document.querySelector('[role="status"] strong').textContent,
      };
    });
  });
}

test('a tap’s own frame has the state, cells and figures, and the words follow', async ({
  kiosk,
  page,
}) => {
  const headline = page.getByRole('status').locator('strong');
  await kiosk.open(ONE_MINE);
  const before = await headline.textContent();
  await watchAnswers(kiosk);
  await kiosk.tapCells(14);
  await expect(headline).toHaveText('You win!');
  expect(await page.evaluate('answer')).toEqual({
    state: 'won',
    played: 15,
    stats: ['0', '0'],
    headline: before,
  });

  await kiosk.open('game=memory-grid');
  const { pattern } = await kiosk.memorise();
  await watchAnswers(kiosk);
  await kiosk.tapCells(...pattern);
  await expect(headline).toHaveText('Well done!');
  expect(await page.evaluate('answer')).toMatchObject({
    state: 'correct',
    played: 2,
    stats: ['1', '20', '20'],
  });
});

test('a new best never shows beside the last one’s mark of being saved', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await expect(page.locator('[data-saved]')).toHaveAttribute('data-saved', 'saved');
  const { pattern } = await kiosk.memorise();
  await watchAnswers(kiosk);
  await kiosk.tapCells(...pattern);
  expect(await page.evaluate('answer')).toMatchObject({
    stats: ['2', '50', '50'],
    saved: 'saving',
  });
});

test('a key that comes straight after a tap acts on the page that the tap made', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('game=minesweeper&board=*..*.-.....-.....');
  await page.evaluate(() => {
    const press = (key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    addEventListener('pointerup', () => ['f', 'ArrowLeft', 'f'].forEach(press));
  });
  await kiosk.tapCells(4);
  expect((await kiosk.rows())[0]).toBe('###F1');
});

/** How many of the canvas's values change when it is drawn again from nothing. */
async function leftovers(kiosk: Kiosk): Promise<number> {
  const canvas = kiosk.game.locator('canvas');
  await canvas.evaluate((one) => {
    window.pixels = () => one.getContext('2d').getImageData(0, 0, one.width, one.height).data;
    window.before = window.pixels();
    one.getContext('2d').reset();
    one.dispatchEvent(new Event('contextrestored'));
  });
  await kiosk.frame();
  return canvas.evaluate(() => window.pixels().filter((now, at) => now !== before[at]).length);
}

for (const deviceScaleFactor of [1, 1.5]) {
  test.describe(() => {
    test.use({ deviceScaleFactor, viewport: { width: 800, height: 480 } });

    test(`no press, particle or wash leaves a trace, at pixel ratio ${deviceScaleFactor}`, async ({
      kiosk,
    }) => {
      await kiosk.open('game=memory-grid');
      await kiosk.winRound();
      await kiosk.frame();
      await kiosk.hold(kiosk.cell((await kiosk.memorise()).pattern[0]), 100);
      await kiosk.wait(450);
      expect(await leftovers(kiosk)).toBe(0);

      await kiosk.open(ONE_MINE);
      await kiosk.hold(kiosk.cell(4));
      await kiosk.wait(400);
      expect(await leftovers(kiosk)).toBe(0);
      await kiosk.hold(kiosk.cell(0), 100);
      await kiosk.wait(1300);
      await kiosk.expectState('lost');
      await kiosk.press('Keep playing');
      await kiosk.frame();
      expect(await leftovers(kiosk)).toBe(0);
    });
  });
}

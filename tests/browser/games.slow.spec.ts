/** What the page does with every listed game. tests/games/contract.test.ts has the chart's half. */
import { headlessGames } from '../../machines/games/index.ts';
import { sayIn } from '../support/words.ts';
import { startGame } from '../games/play.ts';
import { axeViolations, keypadFaults, layoutFaults } from './support/audits.ts';
import { expect, test } from './support/test.ts';

/** Leaves the page on a game that its bot had begun, paused as any saved game comes back. */
async function comeBackTo(kiosk, game, query = '') {
  const play = await startGame(game).playUntil('save', 2);
  await kiosk.open(query);
  await kiosk.replaceSave(game.name, play.reported('save').at(-1));
  await kiosk.reopen(query);
  await kiosk.expectState('paused');
}

for (const [place, game] of headlessGames.entries()) {
  const { name } = game;
  const title = sayIn('en')(`menu.title.${name}`);

  test(`${name} opens by address and from the menu, and Menu leaves it`, async ({
    kiosk,
    page,
  }) => {
    await kiosk.open(`game=${name}`);
    await expect(kiosk.game).toHaveAttribute('data-game', name);
    await kiosk.leaveGame();
    await kiosk.expectScreen('menu');
    await expect(kiosk.game).toHaveCount(0);

    const card = page.getByRole('button').filter({ hasNotText: 'Play together' }).nth(place);
    await expect(card).toContainText(title);
    await kiosk.tap(card);
    await expect(kiosk.game).toHaveAttribute('data-game', name);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  });

  test(`${name} pauses when the page is hidden, and shows nothing then`, async ({ kiosk }) => {
    const looks = () =>
      kiosk.cells.evaluateAll(
        (cells) =>
          new Set(cells.map(({ dataset }) => JSON.stringify([dataset.cell, dataset.count]))).size,
      );
    await comeBackTo(kiosk, game);
    await kiosk.press('Resume');
    await expect(kiosk.game).not.toHaveAttribute('data-state', 'paused');
    await kiosk.setHidden(true);
    await kiosk.expectState('paused');
    expect(await looks()).toBeLessThanOrEqual(1);
  });

  test(`${name} plays itself on the attract screen`, async ({ kiosk, page }) => {
    await kiosk.open();
    const figure = page.getByRole('figure').nth(place);
    await expect(figure).toContainText(title);
    await kiosk.wait(100);
    const first = await figure.screenshot();
    await expect
      .poll(async () => {
        await kiosk.wait(1400);
        return (await figure.screenshot()).equals(first);
      })
      .toBe(false);
  });

  for (const { lang, ...viewport } of [
    { width: 800, height: 480, lang: 'en' },
    { width: 480, height: 800, lang: 'zh' },
  ]) {
    test(`${name} fits, and is in reach, at ${viewport.width}x${viewport.height}`, async ({
      kiosk,
      page,
    }) => {
      const audit = async (moment) => {
        await kiosk.frame();
        expect.soft(await page.evaluate(layoutFaults, 44), moment).toEqual([]);
        expect.soft(await axeViolations(page), moment).toEqual([]);
        expect.soft(await page.evaluate(keypadFaults), moment).toEqual([]);
      };
      await page.setViewportSize(viewport);
      await comeBackTo(kiosk, game, `lang=${lang}`);
      await audit('paused');
      await kiosk.press(sayIn(lang)('common.resume'));
      await audit('playing');
    });
  }
}

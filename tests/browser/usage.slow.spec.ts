import { readFileSync } from 'node:fs';
import { PIN } from './support/results.ts';
import { expect, test } from './support/test.ts';

test('two visitors play four games for 67 s, and the export says so', async ({ kiosk, page }) => {
  async function walkAway() {
    // Each wait starts only once the one before has ended.
    await expect
      .poll(async () => {
        await page.clock.fastForward(90_000);
        return kiosk.screen.getAttribute('data-screen');
      })
      .toBe('attract');
  }
  async function pick(game) {
    await kiosk.wake();
    await kiosk.press(game);
    await kiosk.expectScreen('game');
    return page.evaluate(() => Date.now());
  }
  const waitUntil = async (time) =>
    page.clock.fastForward(time - (await page.evaluate(() => Date.now())));

  await kiosk.useSettings({ title: 'Hall' }, { staffPin: PIN });
  await kiosk.open();
  const first = await pick(/Memory Grid/);
  for (let run = 0; run < 2; run++) {
    await kiosk.loseRound();
    await kiosk.press('Retry level');
  }
  await waitUntil(first + 30_000);
  await kiosk.leaveGame();
  await walkAway();

  const second = await pick(/Minesweeper/);
  await kiosk.tapCells(40);
  await kiosk.expectState('playing');
  await waitUntil(second + 10_000);
  await page.keyboard.press('Shift');
  // Of the writes that a page begins as it unloads, the browser may drop the later ones.
  await kiosk.setHidden(true);
  await kiosk.written();
  await kiosk.reopen();
  await kiosk.expectState('paused');
  await waitUntil(second + 37_000);
  await page.keyboard.press('Shift');
  await walkAway();

  await kiosk.wake();
  await kiosk.hold(page.locator('h1'), 3000);
  await kiosk.enterPin(PIN);
  await kiosk.press('Usage');
  const [download] = await Promise.all([page.waitForEvent('download'), kiosk.press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    '\uFEFFKiosk,Day,Hour,Visits,Games,Seconds played\r\nHall,1970-01-01,1,2,4,67\r\n',
  );
});

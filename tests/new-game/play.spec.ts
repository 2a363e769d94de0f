import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { layoutFaults } from '../browser/support/audits.ts';
import { Kiosk } from '../browser/support/kiosk.ts';
import { entries } from '../browser/support/results.ts';
import { expect, test } from '../browser/support/test.ts';
import { startDashboard } from '../support/dashboard.ts';
import { NAMES } from './names.js';

const [name] = NAMES;
const TITLE = 'Sample Long Name';

test('a new game is played by touch, and its result reaches Top scores and the wall', async ({
  page,
  context,
  address,
}) => {
  const dataDir = mkdtempSync(join(tmpdir(), 'gridlight-dashboard-'));
  const server = await startDashboard({ dataDir });
  try {
    // Not the `kiosk` fixture, which allows no request to another server.
    const kiosk = await Kiosk.on(page, address);
    const folder = process.env.GRIDLIGHT_SCREENSHOTS;
    const look = async (shown, moment) => {
      if (folder) await shown.screenshot({ path: `${folder}/new-game-${moment}.png` });
      expect.soft(await shown.evaluate(layoutFaults, 44), moment).toEqual([]);
    };
    await kiosk.useSettings(
      { dashboard: server.address },
      { dashboardToken: await server.issueToken('Hall') },
    );
    await page.clock.setSystemTime(Date.now());
    await kiosk.openMenu();
    await kiosk.press(new RegExp(TITLE));

    for (let number = 1; number <= 16; number++) {
      await kiosk.wait(500);
      if (number === 7) await look(page, 'playing');
      await kiosk.tap(page.locator(`[data-count="${number}"]`));
    }
    await kiosk.expectState('won');
    await expect(page.locator('[data-place]')).toHaveAttribute('data-place', '1');
    await expect(page.locator('[data-saved]')).toHaveAttribute('data-upload', 'uploaded');
    expect(await kiosk.stored('results')).toMatchObject([
      { game: name, score: 8000, ranked: true },
    ]);
    await kiosk.frame();
    await look(page, 'won');

    await kiosk.leaveGame();
    await kiosk.press('Top scores');
    await kiosk.press(TITLE);
    await expect(entries(page)).toContainText(['8.0 s']);

    const wall = await context.newPage();
    await wall.goto(server.address);
    await expect(wall.getByRole('heading', { level: 2 })).toContainText([TITLE]);
    await expect(entries(wall)).toContainText(['8.0 s']);
    await look(wall, 'wall');
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
});

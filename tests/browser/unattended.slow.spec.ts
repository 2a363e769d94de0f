/** A kiosk that nobody watches. */
import { expect, test } from './support/test.ts';

const SMALL = 'game=minesweeper&board=*..*.-.....-.....';

const warning = (page) => page.getByRole('alertdialog');

test('the attract screen plays both games in silence, and play is two taps away', async ({
  kiosk,
  page,
}) => {
  await page.addInitScript(() => (OscillatorNode.prototype.start = () => (window.heard = true)));
  await kiosk.open();
  await page.keyboard.press('F7');
  const pictures = () =>
    page.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  await kiosk.frame();
  const before = await pictures();
  await kiosk.wait(2100);
  const after = await pictures();
  expect(after.map((picture, index) => picture !== before[index])).toEqual([true, true]);
  expect(await page.evaluate(() => window.heard)).toBeUndefined();

  await kiosk.wake();
  await kiosk.press(/Minesweeper/);
  await kiosk.expectState('ready');
});

test('playing on past the idle time brings no reset, but a stuck contact does', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ idleSeconds: 5 });
  await kiosk.open(SMALL);
  const stuck = await kiosk.fingers.press({ x: 10, y: 700 });
  for (const cell of [1, 2, 5]) {
    await kiosk.wait(9000);
    await kiosk.tapCells(cell);
  }
  await kiosk.wait(9999);
  await kiosk.fingers.slide({ [stuck]: { x: 40, y: 690 } });
  await expect(warning(page)).toHaveCount(0);
  await kiosk.wait(1);
  await expect(warning(page)).toContainText('20');
  await kiosk.wait(20_000);
  await kiosk.expectScreen('attract');
  await kiosk.wake();
  await kiosk.expectScreen('menu');
});

test('the touch or key that dismisses the warning reaches nothing beneath', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ idleSeconds: 5 });
  await kiosk.open(SMALL);
  await page.keyboard.press('ArrowRight');
  for (const dismiss of [() => kiosk.tapCells(0), () => page.keyboard.press('Space')]) {
    await kiosk.wait(10_000);
    await expect(warning(page)).toBeVisible();
    await dismiss();
    await expect(warning(page)).toHaveCount(0);
    await kiosk.expectState('ready');
  }
});

test('the next visitor gets the venue’s language and sound', async ({ kiosk }) => {
  await kiosk.useSettings({ idleSeconds: 5, language: 'zh' });
  await kiosk.openMenu();
  await kiosk.press('关闭声音');
  await kiosk.press('English');
  await kiosk.wait(25_000);
  await kiosk.expectScreen('attract');
  await kiosk.wake();
  await expect(kiosk.button('关闭声音')).toBeVisible();
});

test('the wake lock is held while open, and a touch wakes the black screen', async ({
  kiosk,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      { release: async () => window.locks-- }
    );
  });
  const spans = ['01:00-01:01'];
  await kiosk.useSettings({
    openingHours: { sun: [], mon: [], tue: [], wed: [], thu: spans, fri: [], sat: [] },
  });
  const locks = () => page.evaluate(() => window.locks);
  await kiosk.open();
  await expect.poll(locks).toBe(1);
  await page.clock.fastForward(60_000);
  await kiosk.expectScreen('closed');
  await expect.poll(locks).toBe(0);
  await expect(kiosk.screen).toHaveText('');
  await kiosk.wake();
  await kiosk.expectScreen('menu');
  await expect.poll(locks).toBe(1);
});

test('a fault inside a game returns to the menu and is logged', async ({ kiosk, page }) => {
  await kiosk.open(SMALL);
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { error: new Error('the painter broke') })),
  );
  await kiosk.expectScreen('menu');
  await expect
    .poll(() => kiosk.stored('faults'))
    .toMatchObject([{ message: 'Error: the painter broke' }]);
});

test('the title, the games and the screen’s size come from the settings', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ title: 'East Hall', games: ['minesweeper'], screenInches: 11 });
  await kiosk.open();
  await expect(page.locator('h1')).toHaveText('East Hall');
  await expect(page.locator('canvas')).toHaveCount(1);
  await kiosk.wake();
  await expect(kiosk.button(/Memory Grid/)).toHaveCount(0);
  const { height } = await kiosk.button('Turn sound off').boundingBox();
  expect((height / Math.hypot(1280, 720)) * 11 * 25.4).toBeCloseTo(12.7, 1);
});

test('under the launcher, a new build loads at the next attract screen and not mid-game', async ({
  kiosk,
  page,
}) => {
  let build = 'first';
  await kiosk.useSettings({ idleSeconds: 5 });
  await page.route('**/api/heartbeat', (route) => route.fulfill({ json: { health: { build } } }));
  await Promise.all([page.waitForResponse('**/api/heartbeat'), kiosk.openMenu()]);
  await kiosk.press(/Minesweeper/);
  await page.evaluate(() => (window.isOldPage = true));

  build = 'second';
  await Promise.all([page.waitForResponse('**/api/heartbeat'), kiosk.wait(2000)]);
  await kiosk.wait(27_000);
  expect(await page.evaluate(() => window.isOldPage)).toBe(true);
  await Promise.all([page.waitForEvent('load'), kiosk.wait(1000)]);
  await kiosk.expectScreen('attract');
});

test('a launcher that is slow to answer is not taken for a static host', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ title: 'East Hall' });
  await page.route('**/gridlight.json', (route) => route.abort(), { times: 1 });
  await page.route('**/api/**', (route) => route.fulfill({ status: 404 }));
  await Promise.all([
    page.waitForEvent('requestfailed'),
    page.goto(`${kiosk.address}#kiosk=token`),
  ]);
  await expect.poll(() => kiosk.wait(500).then(() => page.title())).toBe('East Hall');
});

test('with storage hanging, the kiosk starts and staff still get in', async ({ kiosk, page }) => {
  await page.addInitScript(
    () =>
      (indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)),
  );
  await kiosk.useSettings({}, { staffPin: '0123' });
  const waitFor = (thing) =>
    expect
      .poll(() => page.clock.fastForward(1000).then(() => thing.count()), { intervals: [0] })
      .toBe(1);
  // The clock must not jump until the settings have arrived, and with them the page.
  await page.goto(`${kiosk.address}?staff`);
  await kiosk.screen.waitFor({ state: 'attached' });
  await waitFor(page.getByText('Enter the PIN'));
  await kiosk.wait(4000);
  await kiosk.enterPin('0123');
  await waitFor(kiosk.button('Health'));
  await kiosk.press('Health');
  await expect(page.getByRole('list')).toContainText('Storage did not open in time');
});

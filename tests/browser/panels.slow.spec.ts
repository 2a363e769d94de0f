/** Faulty panels, mice, keyboards and barcode scanners. */
import { axeViolations, layoutFaults } from './support/audits.ts';
import { centreOf, offset } from './support/fingers.ts';
import { PIN, addRanks, entries, openStaff, result } from './support/results.ts';
import { expect, test } from './support/test.ts';

const SMALL = 'game=minesweeper&board=*..*.-.....-.....';

const topRow = async (kiosk) => (await kiosk.rows())[0];

test('a touch that is reported twice plants one flag, and two quick taps both count', async ({
  kiosk,
}) => {
  const { fingers } = kiosk;
  await kiosk.open(SMALL);
  await kiosk.press('Flag');
  const [first, second] = [await centreOf(kiosk.cell(0)), await centreOf(kiosk.cell(1))];
  await fingers.tap(first);
  await kiosk.wait(30);
  await fingers.tap(offset(first, 3));

  const real = await fingers.press(second);
  await kiosk.wait(30);
  const ghost = await fingers.press(offset(second, 3));
  await fingers.lift(real);
  await fingers.lift(ghost);
  expect(await topRow(kiosk)).toBe('FF###');

  await kiosk.wait(80);
  await fingers.tap(second);
  expect(await topRow(kiosk)).toBe('F####');
});

test('two clicks on the attract screen open the menu, and no game', async ({ kiosk, page }) => {
  await kiosk.open();
  await page.mouse.click(900, 300);
  await kiosk.wait(100);
  await page.mouse.click(900, 300);
  await kiosk.expectScreen('menu');
  await kiosk.wait(400);
  await page.mouse.click(900, 300);
  await expect(kiosk.game).toBeVisible();
});

test('holding Space on the attract screen opens the menu, and no game', async ({ kiosk, page }) => {
  await kiosk.open();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await kiosk.expectScreen('menu');
  await page.keyboard.press('Space');
  await expect(kiosk.game).toBeVisible();
});

test('a double tap on any row’s bin only asks, and one on a dial counts twice', async ({
  kiosk,
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 480 });
  await kiosk.useSettings({}, { staffPin: PIN });
  await openStaff(kiosk);
  await addRanks(
    page,
    [1, 2, 3, 4, 5].map((nth) => result(nth)),
  );
  const tapTwice = async (target) => {
    const spot = await centreOf(target);
    await kiosk.fingers.tap(spot);
    await kiosk.wait(200);
    await kiosk.fingers.tap(spot);
    await kiosk.wait(500);
  };
  await kiosk.press('Scores');
  for (const row of [1, 2, 3, 4, 5]) {
    await tapTwice(kiosk.button(new RegExp(`^Remove ${row}`)));
    await expect(page.getByRole('dialog')).toBeVisible();
    await kiosk.press('Cancel');
    await kiosk.wait(500);
  }
  await expect(entries(page)).toHaveCount(5);

  await kiosk.press('Kiosk');
  await tapTwice(kiosk.button('Touch dropouts (ms) +'));
  await expect(page.getByRole('group', { name: 'Touch dropouts (ms)' })).toContainText('20');
  expect(await page.evaluate(layoutFaults, 44)).toEqual([]);
  await page.clock.resume();
  expect(await axeViolations(page)).toEqual([]);
});

test.describe('with touchDebounceMs at 30', () => {
  test.beforeEach(({ kiosk }) => kiosk.useSettings({ touchDebounceMs: 30 }, { staffPin: PIN }));

  async function holdWithDropout(kiosk, target, halfMs) {
    const spot = await centreOf(target);
    await kiosk.hold(spot, halfMs);
    await kiosk.wait(15);
    await kiosk.hold(offset(spot, 2), halfMs);
    await kiosk.wait(30);
  }

  test('a hold that drops out is one hold, on a cell and on the logo', async ({ kiosk, page }) => {
    await kiosk.open(SMALL);
    await holdWithDropout(kiosk, kiosk.cell(0), 250);
    expect(await topRow(kiosk)).toBe('F####');
    await kiosk.openMenu();
    await kiosk.wait(30);
    await holdWithDropout(kiosk, page.locator('h1'), 1600);
    await kiosk.expectScreen('staff');
  });

  test('taps keep their order, and a button that drops out is pressed once', async ({ kiosk }) => {
    await kiosk.open(SMALL);
    await kiosk.tapCells(1);
    await kiosk.press('Flag');
    await kiosk.tapCells(2);
    await kiosk.wait(30);
    expect(await topRow(kiosk)).toBe('#1F##');
    await holdWithDropout(kiosk, kiosk.button('Turn sound off'), 50);
    await expect(kiosk.button('Turn sound on')).toBeVisible();
  });
});

test('a contact with no size is a rest after 1.5 s, or 4 s at the relaxed pace', async ({
  kiosk,
}) => {
  const rest = async (target, ms) => {
    const finger = await kiosk.fingers.press(target, 0);
    await kiosk.wait(ms);
    await kiosk.fingers.lift(finger);
  };
  await kiosk.open('game=memory-grid');
  const { pattern, unlit } = await kiosk.memorise();
  await rest(kiosk.cell(unlit[0]), 2000);
  await rest(kiosk.button('Pause'), 2000);
  await kiosk.expectState('input');
  await rest(kiosk.cell(pattern[0]), 1400);
  expect(await kiosk.cellsThatAre('found')).toEqual([pattern[0]]);

  await kiosk.open(SMALL);
  await kiosk.setAccess('Relaxed pace');
  await rest(kiosk.button('Flag'), 3900);
  await rest(kiosk.cell(1), 4100);
  await rest(kiosk.cell(2), 3900);
  expect(await topRow(kiosk)).toBe('##1##');
});

test('the middle button chords, and so do the left and right together', async ({ kiosk, page }) => {
  const both = async () => {
    for (const button of ['right', 'left']) await page.mouse.down({ button });
    for (const button of ['right', 'left']) await page.mouse.up({ button });
  };
  const middle = async () => {
    await page.mouse.down({ button: 'middle' });
    await page.mouse.up({ button: 'middle' });
  };
  for (const chord of [middle, both]) {
    await kiosk.open(SMALL);
    await kiosk.cell(1).click();
    await kiosk.cell(0).click({ button: 'right' });
    for (const cell of [4, 1]) {
      await kiosk.cell(cell).hover();
      await chord();
    }
    expect(await kiosk.rows()).toEqual(['F11##', '111##', '#####']);
  }
});

test('the pointer hides until it moves', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  const button = kiosk.button('Menu');
  await expect(button).toHaveCSS('cursor', 'none');
  await button.hover();
  await expect(button).toHaveCSS('cursor', 'pointer');
  await kiosk.wait(3000);
  await expect(button).toHaveCSS('cursor', 'none');
});

test('the P key pauses on a Cyrillic layout, and a Latin layout goes by its letters', async ({
  kiosk,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const press = (key, code) =>
    session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await press('з', 'KeyP');
  await kiosk.expectState('paused');
  await press('p', 'KeyR');
  await kiosk.expectState('playing');
});

test.describe('a barcode scanner', () => {
  async function scan(kiosk, keys, gapMs) {
    for (const key of [...keys, 'Enter']) {
      await kiosk.page.keyboard.press(key);
      await kiosk.wait(gapMs);
    }
    await kiosk.wait(100);
  }

  test('leaves a run alone, and the next key acts', async ({ kiosk, page }) => {
    await kiosk.open('game=memory-grid');
    await kiosk.winRound();
    const { pattern } = await kiosk.memorise();
    await kiosk.tapCells(pattern[0]);
    await kiosk.button('Pause').focus();
    for (const [keys, gapMs] of [
      ['ORDER12345', 0],
      ['order-p 7', 4],
      [['Shift+R', 'Shift+P', '1'], 4],
    ]) {
      await scan(kiosk, keys, gapMs);
      await kiosk.expectState('input');
      expect(await kiosk.cellsThatAre('found')).toEqual([pattern[0]]);
    }
    await page.keyboard.press('Shift+P');
    await kiosk.wait(50);
    await kiosk.expectState('paused');
  });

  test('picks no game, but a PIN may be typed as fast', async ({ kiosk }) => {
    await kiosk.useSettings({}, { staffPin: PIN });
    await kiosk.open();
    await scan(kiosk, '4901234567894', 2);
    await kiosk.expectScreen('menu');
    await kiosk.open('staff');
    await scan(kiosk, PIN, 2);
    await expect(kiosk.button('Health')).toBeVisible();
  });
});

test('in high contrast the focus has a colour that nothing else has', async ({ kiosk, page }) => {
  const MAGENTA = 'rgb(255, 92, 255)';
  await kiosk.open(SMALL);
  await kiosk.setAccess('High contrast');
  await page.keyboard.press('f');
  await expect(page.locator('[data-focus-ring]')).toBeVisible();
  const shadow = await page
    .locator('[data-focus-ring]')
    .evaluate((ring) => getComputedStyle(ring).boxShadow);
  expect(shadow).toContain(MAGENTA);
  await page.keyboard.press('Tab');
  await expect(page.locator('button:focus')).toHaveCSS('outline-color', MAGENTA);
});

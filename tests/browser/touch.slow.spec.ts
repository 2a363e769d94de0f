/** What goes wrong on public touchscreens, each done with real touches. */
import { layoutWith } from '../support/minesweeper.ts';
import { centreOf, offset } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const SMALL = 'game=minesweeper&board=*..*.-.....-.....';
const LARGE = `game=minesweeper&board=${layoutWith(30, 30, [0, 2, 464]).join('-')}`;
const UNTOUCHED = ['#####', '#####', '#####'];

const touched = async (kiosk) => (await kiosk.kinds()).filter((kind) => kind !== 'new');

test.describe('with something resting on the glass', () => {
  for (const place of ['header', 'board']) {
    test(`a finger on the ${place}: a tile and a button each count once`, async ({
      kiosk,
      page,
    }) => {
      await kiosk.open('game=memory-grid');
      const { pattern, unlit } = await kiosk.memorise();
      const where = place === 'board' ? kiosk.cell(unlit[0]) : page.locator('h1');
      const resting = await kiosk.fingers.press(where);

      await kiosk.tapCells(pattern[0]);
      await kiosk.press('Turn sound off');
      await kiosk.fingers.lift(resting);

      expect(await kiosk.cellsThatAre('found')).toEqual([pattern[0]]);
      await expect(kiosk.button('Turn sound on')).toBeVisible();
      await kiosk.expectState('input');
    });
  }

  test('a palm on the board: it plants no flag, and a tap and a hold count once', async ({
    kiosk,
  }) => {
    await kiosk.open(SMALL);
    const palm = await kiosk.fingers.press(kiosk.cell(12), 110);
    await kiosk.wait(1000);
    await kiosk.tapCells(1);
    await kiosk.hold(kiosk.cell(0));
    await kiosk.fingers.lift(palm);
    expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
  });
});

for (const slide of [20, 30]) {
  test(`a tap that slides ${slide} px counts on a card, a tile and a button`, async ({ kiosk }) => {
    const slideOn = async (target, dx, dy) =>
      kiosk.fingers.drag(target, offset(await centreOf(target), dx, dy));
    await kiosk.openMenu();
    await slideOn(kiosk.button(/Memory Grid/), slide, 0);
    const { pattern } = await kiosk.memorise();
    await slideOn(kiosk.cell(pattern[0]), 0, slide);
    expect(await kiosk.cellsThatAre('found')).toEqual([pattern[0]]);
    await slideOn(kiosk.button('Pause'), 0, slide);
    await kiosk.expectState('paused');
  });
}

test('sliding from one cell to another, or far off a button, does nothing', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.fingers.drag(kiosk.cell(1), kiosk.cell(2));
  await kiosk.fingers.drag(kiosk.button('Menu'), kiosk.cell(2));
  expect(await kiosk.rows()).toEqual(UNTOUCHED);
});

test('a tap in a gap, outside the board or cancelled does nothing', async ({ kiosk }) => {
  await kiosk.open('game=memory-grid');
  await kiosk.memorise();
  const box = await kiosk.cell(0).boundingBox();
  await kiosk.fingers.tap({ x: box.x + box.width + 5, y: box.y + 50 });
  await kiosk.fingers.tap({ x: box.x - 40, y: box.y + 50 });
  await kiosk.fingers.press(kiosk.cell(0));
  await kiosk.fingers.cancel();
  expect(await kiosk.cellsThatAre('empty')).toHaveLength(9);
});

test('a press shows at once, and acts on release', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.frame();
  const atRest = await kiosk.groundOf(1);
  const finger = await kiosk.fingers.press(kiosk.cell(1));
  await kiosk.frame();
  expect(await kiosk.groundOf(1)).not.toBe(atRest);
  expect(await kiosk.rows()).toEqual(UNTOUCHED);
  await kiosk.fingers.lift(finger);
  await kiosk.expectState('playing');

  await kiosk.fingers.press(kiosk.button('Pause'));
  await expect(kiosk.button('Pause')).toHaveCSS('filter', 'brightness(1.5)');
  await kiosk.expectState('playing');
});

test.describe('zooming', () => {
  test.use({ isMobile: true });

  const expectUnder = async (cell, finger) => {
    const { x, y } = await centreOf(cell);
    expect(Math.hypot(x - finger.x, y - finger.y)).toBeLessThan(3);
  };

  test('a pinch and a drag keep the board under the fingers, and touch no cell', async ({
    kiosk,
    page,
  }) => {
    await kiosk.open(LARGE);
    const [left, right] = [kiosk.cell(462), kiosk.cell(467)];
    const [from, to] = [await centreOf(left), await centreOf(right)];
    const span = to.x - from.x;
    await kiosk.fingers.pinch(offset(from, span / 2), span, span * 3);
    await expectUnder(left, offset(from, -span));
    await expectUnder(right, offset(to, span));

    const goal = offset(await centreOf(left), 190, -120);
    const finger = await kiosk.fingers.press(left);
    await kiosk.fingers.slide({ [finger]: goal });
    await kiosk.wait(1000);
    await kiosk.fingers.lift(finger);
    await expectUnder(left, goal);

    expect(await touched(kiosk)).toEqual([]);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await kiosk.tapCells(463);
    expect(await kiosk.cellsThatAre('blank')).toEqual([463]);
  });

  test('a pinch elsewhere zooms nothing and taps nothing', async ({ kiosk, page }) => {
    await kiosk.open('game=memory-grid');
    await kiosk.memorise();
    await kiosk.fingers.pinch(await centreOf(kiosk.cell(4)), 40, 160);
    await kiosk.fingers.pinch(await centreOf(page.getByRole('status')), 40, 300);
    expect(await kiosk.cellsThatAre('empty')).toHaveLength(9);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('buttons alone reach a far corner, and a tap too many lands on no cell', async ({
    kiosk,
  }) => {
    await kiosk.open(LARGE);
    const whole = await kiosk.cell(899).boundingBox();
    for (let press = 0; press < 4; press++) await kiosk.press('Zoom in');
    for (let press = 0; press < 6; press++) {
      await kiosk.press('Look right');
      await kiosk.press('Look down');
    }
    await expect(kiosk.button('Look down')).toBeDisabled();
    await kiosk.hold(kiosk.cell(899));
    expect(await touched(kiosk)).toEqual(['flag']);
    expect((await kiosk.cell(899).boundingBox()).width).toBeGreaterThan(44);
    for (let press = 0; press < 4; press++) await kiosk.press('Zoom out');
    expect(await kiosk.cell(899).boundingBox()).toEqual(whole);
  });
});

test('swipes and long presses bring no navigation, menu or selection', async ({ kiosk, page }) => {
  await kiosk.openMenu();
  await kiosk.open(SMALL);
  const address = page.url();
  await page.evaluate(() => {
    window.seen = [];
    // The browser cancels a pointer when it takes the gesture for itself.
    addEventListener('pointercancel', () => window.seen.push('the browser took a touch'));
    addEventListener('contextmenu', (event) => window.seen.push(`menu ${event.defaultPrevented}`));
  });
  await kiosk.fingers.drag({ x: 2, y: 300 }, { x: 900, y: 300 });
  await kiosk.fingers.drag({ x: 1278, y: 300 }, { x: 300, y: 300 });
  await kiosk.hold(page.locator('h1'), 1500);
  // Emulated touches raise neither a menu nor a selection, so the mouse asks for both.
  await page.locator('h1').dblclick();
  await page.locator('h1').click({ button: 'right' });

  expect(await page.evaluate(() => [window.seen, String(getSelection())])).toEqual([
    ['menu true'],
    '',
  ]);
  expect([page.url(), await kiosk.rows()]).toEqual([address, UNTOUCHED]);
});

test('a hold shows progress around the finger, flags once and opens nothing', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(LARGE);
  const finger = await kiosk.fingers.press(kiosk.cell(400));
  await kiosk.wait(449);
  const ring = page.locator('[data-hold-ring]');
  const [middle, fingertip] = [await centreOf(ring), await centreOf(kiosk.cell(400))];
  expect((await ring.boundingBox()).width).toBeGreaterThan(120);
  expect(Math.hypot(middle.x - fingertip.x, middle.y - fingertip.y)).toBeLessThan(1);
  expect(await touched(kiosk)).toEqual([]);

  await kiosk.wait(1);
  expect(await touched(kiosk)).toEqual(['flag']);
  await expect(ring).toHaveCount(0);
  await kiosk.wait(1000);
  await kiosk.fingers.lift(finger);
  expect(await touched(kiosk)).toEqual(['flag']);
});

test('the switch swaps tap and hold, and a tap in Dig leaves a flag alone', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.press('Flag');
  await expect(kiosk.button('Flag')).toHaveAttribute('aria-pressed', 'true');
  await kiosk.tapCells(0);
  await kiosk.hold(kiosk.cell(1));
  await kiosk.press('Dig');
  await kiosk.tapCells(0);
  expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
});

test('a number opens its neighbours only when its flags match', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  const tapAndHold = async () => {
    await kiosk.tapCells(1);
    await kiosk.hold(kiosk.cell(1));
  };
  await kiosk.tapCells(1);
  await tapAndHold();
  await kiosk.hold(kiosk.cell(0));
  await kiosk.hold(kiosk.cell(2));
  await tapAndHold();
  expect(await kiosk.rows()).toEqual(['F1F##', '#####', '#####']);
  await kiosk.hold(kiosk.cell(2));
  await kiosk.tapCells(1);
  expect(await kiosk.rows()).toEqual(['F11##', '111##', '#####']);
});

test('dismissing the attract screen, the menu or a dialog presses nothing beneath', async ({
  kiosk,
}) => {
  await kiosk.open();
  // On the very place where a game’s card is about to be, and with a bounce.
  await kiosk.fingers.tap({ x: 900, y: 300 });
  await kiosk.fingers.tap({ x: 900, y: 300 });
  await kiosk.expectScreen('menu');
  await kiosk.wait(500);
  await kiosk.press(/Minesweeper/);
  await kiosk.press('Board size');
  await kiosk.press('Cancel');
  await kiosk.press('Board size');
  await kiosk.press(/Intermediate/);
  await kiosk.wait(1000);
  expect([await kiosk.cells.count(), await touched(kiosk)]).toEqual([256, []]);

  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await kiosk.press('Pause');
  await kiosk.press('Resume');
  await kiosk.wait(1000);
  expect(await touched(kiosk)).toEqual(['blank']);
});

test('a double tap on a dialog’s button does not play the cell beneath', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await kiosk.press('Pause');
  const spot = await centreOf(kiosk.button('Resume'));
  await kiosk.fingers.tap(spot);
  await kiosk.wait(499);
  await kiosk.fingers.tap(offset(spot, 10));
  expect(await touched(kiosk)).toHaveLength(1);
  await kiosk.wait(1);
  await kiosk.fingers.tap(spot);
  expect(await touched(kiosk)).toHaveLength(2);
});

test('a finger or a palm that rests on a button does not press it', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  const finger = await kiosk.fingers.press(kiosk.button('Menu'));
  await kiosk.tapCells(1);
  await kiosk.fingers.lift(finger);
  await kiosk.fingers.lift(await kiosk.fingers.press(kiosk.button('Menu'), 110));
  await kiosk.expectState('playing');
});

test('a finger that came down during the reveal does not tap when it lifts', async ({ kiosk }) => {
  await kiosk.open('game=memory-grid');
  const finger = await kiosk.fingers.press(kiosk.cell(4));
  await kiosk.memorise();
  await kiosk.fingers.lift(finger);
  expect(await kiosk.cellsThatAre('empty')).toHaveLength(9);
});

test('two flags too many read -2', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.press('Flag');
  await kiosk.tapCells(1, 2, 5, 6);
  await expect(kiosk.stat('mines')).toHaveText('-2');
});

test('opening the last safe cell during the explosion is still a loss', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.tapCells(10, 1, 2, 0, 4);
  await kiosk.wait(1200);
  await kiosk.expectState('lost');
  expect((await kiosk.rows())[0]).toBe('X11*#');
});

test('a lost board stays in full view, even one that was zoomed', async ({ kiosk, page }) => {
  await kiosk.open(LARGE);
  await kiosk.press('Zoom in');
  await kiosk.tapCells(464);
  await kiosk.wait(1200);
  await kiosk.tapCells(100);
  await kiosk.expectState('lost');
  const hidden = await kiosk.cells.evaluateAll((cells) =>
    cells.filter((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
    }),
  );
  expect(hidden).toHaveLength(0);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

for (const ratio of [1, 1.5, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });

    test(`rotating at pixel ratio ${ratio} keeps the game, sharp and on target`, async ({
      kiosk,
      page,
    }) => {
      await kiosk.open(SMALL);
      await kiosk.tapCells(1);
      for (const [width, height, cell] of [
        [721, 1283, 2],
        [801, 481, 5],
      ]) {
        await kiosk.resize(width, height);
        await kiosk.tapCells(cell);
        await kiosk.wait(400);

        const [first, second] = [await centreOf(kiosk.cell(0)), await centreOf(kiosk.cell(1))];
        expect(Math.abs(second.y - first.y) > 1, 'turned').toBe(height > width);
        expect([await kiosk.groundOf(cell), await kiosk.groundOf(14)]).toEqual([
          '#231c37',
          '#635ad0',
        ]);

        // Across the seam between two covered cells, a sharp drawing has no blended pixel.
        const box = await kiosk.cell(height > width ? 8 : 13).boundingBox();
        const colours = new Set();
        for (let x = box.x - 12; x < box.x + 12; x += 1 / ratio) {
          colours.add(await kiosk.colourAt({ x, y: box.y + box.height / 2 }));
        }
        expect([...colours]).toEqual(['#635ad0', '#161222']);
        const pixelsPerPoint = await page
          .locator('canvas')
          .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
        expect(pixelsPerPoint).toBeCloseTo(ratio, 3);
      }
      expect(await kiosk.rows()).toEqual(['#11##', '1####', '#####']);
    });
  });
}

test('hiding the page pauses the game, hides the board and stops the clock', async ({ kiosk }) => {
  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await kiosk.wait(3000);
  await kiosk.setHidden(true);
  await kiosk.wait(60_000);
  await kiosk.setHidden(false);
  await kiosk.expectState('paused');
  expect([await kiosk.rows(), await kiosk.groundOf(1)]).toEqual([UNTOUCHED, '#635ad0']);
  await kiosk.press('Resume');
  await kiosk.wait(1000);
  await expect(kiosk.stat('time')).toHaveText('4');
});

test('more mines than fit are refused at once, with the limit', async ({ kiosk, page }) => {
  await kiosk.open('game=minesweeper');
  await kiosk.press('Board size');
  await kiosk.press('Custom');
  const step = (figure, name) =>
    kiosk.fingers.tap(page.getByRole('group', { name: figure }).getByRole('button', { name }));
  await step('Mines', '+20');
  await expect(page.getByRole('dialog')).toContainText(
    'Too many mines: this board takes up to 29.',
  );
  await kiosk.press('Play');
  await step('Width', '+1');
  await kiosk.press('Play');
  await expect(kiosk.cells).toHaveCount(90);
  await expect(kiosk.stat('mines')).toHaveText('30');
});

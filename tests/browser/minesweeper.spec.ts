/** A hurried visitor keeps their Minesweeper game, and is taught controls that are safe. */
import { minesFor } from './support/seeded.ts';
import { expect, test } from './support/test.ts';

const FIVE = 'game=minesweeper&board=*....-*..**-.....-.....-.....';

/** A cell's scaled edge is rounded. This leaves out less than a hundredth of a pixel. */
const WHOLLY = { ratio: 0.9999 };

const status = (kiosk) => kiosk.page.getByRole('status');
const dialog = (kiosk) => kiosk.page.getByRole('dialog');

/** Waits first, as a visitor who reads what has just opened does. */
async function press(kiosk, ...names) {
  for (const name of names) {
    await kiosk.wait(700);
    await kiosk.press(name);
  }
  await kiosk.wait(700);
}

async function askForAnswer(kiosk) {
  await press(kiosk, 'Hint');
  await expect(status(kiosk)).toContainText('Press Hint again');
  await press(kiosk, 'Hint');
}

test('New game asks first, by its button and by R', async ({ kiosk, page }) => {
  await kiosk.open(FIVE);
  await kiosk.tapCells(20);
  const rows = await kiosk.rows();
  await press(kiosk, 'Pause', 'New game');
  await expect(dialog(kiosk)).toContainText('Start a new game?');
  await press(kiosk, 'Keep going');
  expect(await kiosk.rows()).toEqual(rows);

  await press(kiosk, 'Pause');
  await page.keyboard.press('r');
  await expect(dialog(kiosk)).toContainText('Start a new game?');
  await press(kiosk, 'New game');
  await kiosk.expectState('ready');
});

test('a reload keeps the size, the mode, the tool and early flags', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper');
  await press(kiosk, 'Board size', /First/, 'Board size', 'Classic', 'Custom', 'Cancel');
  await expect(dialog(kiosk)).toContainText('Choose a board');
  await press(kiosk, 'Cancel', 'Flag');
  await kiosk.tapCells(7);
  await kiosk.expectSave({ flags: [7] });
  await kiosk.reopen('game=minesweeper');
  await kiosk.expectState('ready');
  await expect(kiosk.game).toContainText('First · Classic');
  await expect(kiosk.button('Flag')).toHaveAttribute('aria-pressed', 'true');
  expect(await kiosk.cellsThatAre('flag')).toEqual([7]);
});

test('a reload of a ranked game neither gives nor takes time', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper');
  await kiosk.tapCells(40);
  await kiosk.expectState('playing');
  for (const seconds of ['3', '6']) {
    await kiosk.wait(3200);
    await kiosk.written();
    await kiosk.page.reload();
    await kiosk.expectState('paused');
    await expect(kiosk.stat('time')).toHaveText(seconds);
    await kiosk.press('Resume');
  }
});

for (const tool of ['Dig', 'Flag']) {
  test(`with ${tool} selected, a hint’s marks do what the hint says`, async ({ kiosk }) => {
    await kiosk.open(FIVE);
    await kiosk.tapCells(20);
    await press(kiosk, tool);
    await askForAnswer(kiosk);
    expect((await kiosk.marks()).mine).toEqual([8, 9]);
    await kiosk.tapCells(8);
    await kiosk.wait(700);
    await kiosk.hold(kiosk.cell(9));
    expect(await kiosk.cellsThatAre('flag')).toEqual([8, 9]);
    await press(kiosk, 'Hint');
    const [safe] = (await kiosk.marks()).safe;
    await kiosk.tapCells(safe);
    expect((await kiosk.kinds())[safe]).toBe('blank');
  });
}

test('a wrong flag comes off at a tap, as its hint says', async ({ kiosk }) => {
  await kiosk.open(FIVE);
  await kiosk.tapCells(20);
  for (const cell of [7, 8, 9]) await kiosk.hold(kiosk.cell(cell));
  await askForAnswer(kiosk);
  await expect(status(kiosk)).toContainText('Tap the flag to take it off');
  await kiosk.tapCells(7);
  expect((await kiosk.kinds())[7]).toBe('new');
});

test('a loss by the middle button’s chord says so, and leads to the lesson', async ({ kiosk }) => {
  await kiosk.open(FIVE);
  await kiosk.tapCells(20);
  await kiosk.hold(kiosk.cell(7));
  await kiosk.wait(700);
  await kiosk.cell(12).click({ button: 'middle', force: true });
  await kiosk.wait(1200);
  await expect(status(kiosk)).toContainText('a number beside a wrong flag');
  await expect.poll(() => kiosk.marks()).toMatchObject({ latest: [12] });

  await press(kiosk, 'Learn');
  await kiosk.tapCells(10);
  await press(kiosk, 'Next');
  await kiosk.tapCells(12);
  await expect(status(kiosk)).toContainText('Right cell, but flag it');
  await kiosk.wait(700);
  await kiosk.hold(kiosk.cell(12));
  await kiosk.tapCells(13);
  await expect(status(kiosk)).toContainText('Now press Flag');
  await press(kiosk, 'Flag');
  await kiosk.tapCells(4, 9);
  await expect(status(kiosk)).toContainText('Tap the ringed number');
  await kiosk.tapCells(8, 19);
  await press(kiosk, 'Dig');
  await kiosk.tapCells(24);
  await press(kiosk, 'Play');
  await kiosk.expectState('ready');
});

test('a win in one dig sets no best time', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper&width=10&height=10&mines=1');
  await kiosk.tapCells(99);
  await kiosk.expectState('won');
  await expect(status(kiosk)).toContainText('no best time');
  await expect.poll(() => kiosk.stored('results')).toMatchObject([{ ranked: false }]);
});

test('hints and verdicts come into view at a readable size', async ({ kiosk, page }) => {
  const expectReadable = async () => {
    await kiosk.caughtUp();
    for (const mark of await page.locator('[data-mark]').all()) {
      await expect(mark).toBeInViewport(WHOLLY);
      expect((await mark.boundingBox()).width).toBeGreaterThanOrEqual(32);
    }
    expect(await page.locator('[data-mark]').count()).toBeGreaterThan(1);
  };
  await page.setViewportSize({ width: 800, height: 480 });
  await kiosk.open('game=minesweeper&preset=expert&seed=7');
  await kiosk.tapCells(31);
  await kiosk.expectState('playing');
  await askForAnswer(kiosk);
  await expectReadable();
  await press(kiosk, 'Zoom in');
  await expectReadable();

  await press(kiosk, 'Pause', 'Resume');
  for (const key of '----') await page.keyboard.press(key);
  await kiosk.wait(700);
  await kiosk.tapCells((await minesFor('expert', 7, 31))[1]);
  await kiosk.wait(1200);
  await page.locator('[data-mark]').first().waitFor();
  await expectReadable();
  await press(kiosk, 'Whole board');
  for (const corner of [0, 479]) await expect(kiosk.cell(corner)).toBeInViewport(WHOLLY);
});

import { minesFor } from './support/seeded.ts';
import { expect, test } from './support/test.ts';

const SMALL = 'game=minesweeper&board=*..*.-.....-.....';

const announcement = (page) => page.locator('[data-announcement]');
const textSize = (page) =>
  page
    .getByRole('status')
    .locator('p')
    .first()
    .evaluate((text) => parseFloat(getComputedStyle(text).fontSize));

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the `next` switch until that has the focus, and then `select`. */
async function switchTo(page, target) {
  for (
    let presses = 0;
    !(await target.evaluate((one) => one === document.activeElement));
    presses++
  ) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

async function switchToCell(kiosk, cell, width) {
  const { page } = kiosk;
  const row = Math.floor(cell / width);
  const rows = page.getByRole('row');
  const focusedRow = await rows.evaluateAll((all) => all.indexOf(document.activeElement));
  if (focusedRow < 0 || focusedRow > row) await switchTo(page, page.getByRole('grid'));
  await switchTo(page, rows.nth(row));
  await switchTo(page, kiosk.cell(cell));
}

test('every option applies at once, and all of them leave with the visitor', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ idleSeconds: 5 });
  await kiosk.open();
  await kiosk.press('Access');
  await kiosk.press('Done');
  await kiosk.press(/Minesweeper/);
  const looks = async () => {
    await kiosk.frame();
    const [board, button] = [
      await kiosk.cell(0).boundingBox(),
      await kiosk.button('Dig').boundingBox(),
    ];
    return {
      size: await textSize(page),
      cover: await kiosk.groundOf(0),
      isPanelLeft: button.x < board.x,
    };
  };
  const usual = await looks();
  await kiosk.setAccess('Large text', 'High contrast', 'Left-handed', 'Relaxed pace', 'Quieter');
  await expect.poll(looks).toMatchObject({ cover: '#5050ff', isPanelLeft: true });
  expect(await textSize(page)).toBeGreaterThan(1.4 * usual.size);

  await kiosk.wait(29_000);
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await kiosk.wait(1000);
  await expect(page.getByRole('alertdialog')).toContainText('60');
  await kiosk.page.clock.fastForward(60_000);
  await kiosk.expectScreen('attract');
  await kiosk.press('Access');
  await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toContainText('Volume 70');
  await kiosk.press('Done');
  await kiosk.press(/Minesweeper/);
  await expect.poll(looks).toEqual(usual);
});

test('the relaxed pace lengthens a hold, pauses the game to be chosen, and has its own scores', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await kiosk.setAccess('Relaxed pace');
  await kiosk.expectState('paused');
  await kiosk.press('Resume');
  await kiosk.hold(kiosk.cell(2), 1100);
  await kiosk.hold(kiosk.cell(4), 1200);
  expect((await kiosk.rows())[0]).toBe('#11#F');

  await kiosk.leaveGame();
  await kiosk.press(/Memory Grid/);
  await kiosk.wait(3000);
  const pattern = await kiosk.cellsThatAre('lit');
  await kiosk.wait(3599);
  await kiosk.expectState('reveal');
  await kiosk.wait(1);
  await kiosk.tapCells(...pattern);
  await kiosk.leaveGame();
  await page.locator('[data-place]').waitFor();
  await kiosk.tap(kiosk.button('Top scores'));
  await expect(page.locator('[data-entry]')).toHaveText([/20 points/]);
  await kiosk.press('Relaxed pace');
  await expect(page.locator('[data-entry]')).toHaveCount(0);
});

test('the options open from the signing dialog and from the idle warning', async ({
  kiosk,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await kiosk.loseRound();
  await kiosk.press('Sign it');
  await kiosk.tap(dialog.getByRole('button', { name: 'Access' }));
  await kiosk.press('Done');
  await expect(dialog).toContainText('Purple');

  await kiosk.openMenu();
  await page.clock.fastForward(90_000);
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await kiosk.tap(kiosk.button('Access').last());
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await expect(dialog).toContainText('Relaxed pace');
});

test('with the system’s reduced motion a flood is drawn once, unless the visitor says otherwise', async ({
  kiosk,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const isStillAfterOneFrame = async () => {
    await kiosk.frame();
    await kiosk.tapCells(10);
    const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    await kiosk.frame();
    const first = await picture();
    await kiosk.wait(600);
    return first === (await picture());
  };
  await kiosk.open(SMALL);
  expect(await isStillAfterOneFrame()).toBe(true);
  await kiosk.open(SMALL);
  await kiosk.setAccess('Less motion');
  expect(await isStillAfterOneFrame()).toBe(false);
});

test('a keypad flags by holding select, leaves the board for the buttons, and never loses the focus', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(SMALL);
  await type(page, 'ArrowUp');
  await page.keyboard.down('Enter');
  await kiosk.wait(450);
  await page.keyboard.up('Enter');
  await type(page, 'ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await kiosk.wait(1200);
  expect((await kiosk.rows())[0]).toBe('F1#X#');
  await expect(page.locator('[data-focus-ring]')).toBeVisible();

  await type(page, 'ArrowRight', 'ArrowRight');
  for (let up = 0; up < 4; up++) await type(page, 'ArrowUp');
  await expect(kiosk.button('Play again')).toBeFocused();
  await expect(kiosk.button('Play again')).toHaveCSS('outline-style', 'solid');
  await type(page, 'Enter');
  await kiosk.expectState('ready');
  await expect(kiosk.cell(4)).toBeFocused();
});

test('a select key that is held down presses its button once', async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.press('Access');
  await kiosk.button('High contrast').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await expect(kiosk.button('High contrast')).toHaveAttribute('aria-pressed', 'true');
});

test('two switches play both games, from the attract screen to a signature', async ({
  kiosk,
  page,
}) => {
  await kiosk.open();
  await type(page, 'Tab', 'Tab');
  await switchTo(page, kiosk.button(/Memory Grid/));
  for (const cell of (await kiosk.memorise()).pattern) await switchToCell(kiosk, cell, 3);
  await kiosk.expectState('correct');
  await kiosk.wait(700);
  await switchToCell(kiosk, (await kiosk.memorise()).unlit[0], 3);
  await kiosk.wait(1000);
  for (const name of ['Sign it', 'Gold', 'Bird', 'Done', 'Menu'])
    await switchTo(page, kiosk.button(name));
  expect(await kiosk.stored('results')).toMatchObject([{ signature: { animal: 'bird' } }]);

  await kiosk.open(SMALL);
  await switchToCell(kiosk, 12, 5);
  await switchTo(page, kiosk.button('Flag'));
  for (const cell of [0, 3]) await switchToCell(kiosk, cell, 5);
  await kiosk.expectState('won');
});

test('a screen reader hears the pattern, finds cells by name, and hears moves and hints', async ({
  kiosk,
  page,
}) => {
  const activate = (name) => page.getByRole('gridcell', { name }).evaluate((cell) => cell.click());
  await kiosk.open('game=memory-grid');
  const heard = (await announcement(page).textContent()).match(/row \d, column \d/g);
  await kiosk.wait(1200);
  await expect(announcement(page)).toHaveText('');
  for (const place of heard) await activate(`Tile, ${place}`);
  await expect(page.getByRole('status')).toContainText('Well done!');

  await kiosk.open('lang=zh&game=minesweeper&board=*....-*..**-.....-.....-.....');
  await activate('未挖开, 第 5 行第 1 列');
  await expect(announcement(page)).toHaveText('第 5 行第 1 列: 0. 已挖开 15 格。');
  await kiosk.press('English');
  await expect(kiosk.cell(14)).toHaveAccessibleName('2, row 3, column 5');
  await kiosk.press('Hint');
  await expect(announcement(page)).toHaveText('clue: row 3, column 5.');
  await kiosk.press('Hint');
  await expect(announcement(page)).toContainText('mine: row 2, column 4; row 2, column 5.');
});

test('Memory Grid offers zoom where its tiles are small for a finger', async ({ kiosk, page }) => {
  await page.setViewportSize({ width: 800, height: 480 });
  await kiosk.useSettings({ screenInches: 7 });
  await kiosk.open('game=memory-grid&mode=adaptive');
  await expect(kiosk.button('Zoom in')).toHaveCount(0);
  for (let round = 0; round < 5; round++) await kiosk.winRound();
  const { pattern } = await kiosk.memorise();
  const width = async () => (await kiosk.cell(pattern[0]).boundingBox()).width;
  expect(await width()).toBeLessThan(66);
  await kiosk.press('Zoom in');
  expect(await width()).toBeGreaterThan(67);
});

/** The most flashes in any second, in any ninth of any canvas. One is a rise and a fall of 10% of full luminance. */
async function flashRate(kiosk, frames) {
  const samples = [];
  for (let frame = 0; frame < frames; frame++) {
    await kiosk.wait(50);
    samples.push(
      await kiosk.page.locator('canvas').evaluateAll((canvases) =>
        canvases.flatMap((canvas) => {
          const pen = new OffscreenCanvas(48, 48).getContext('2d');
          pen.fillRect(0, 0, 48, 48);
          pen.drawImage(canvas, 0, 0, 48, 48);
          return [...Array(9).keys()].map((ninth) => {
            const { data } = pen.getImageData(16 * (ninth % 3), 16 * Math.floor(ninth / 3), 16, 16);
            return (
              data.reduce(
                (sum, part, at) => sum + (part / 255) ** 2.2 * [0.2126, 0.7152, 0.0722, 0][at % 4],
                0,
              ) / 256
            );
          });
        }),
      ),
    );
  }
  const turnsOf = (levels) => {
    let [extreme, direction] = [levels[0], 0];
    return levels.map((level) => {
      const isTurn = Math.abs(level - extreme) >= 0.1 && Math.sign(level - extreme) !== direction;
      if (isTurn) direction = Math.sign(level - extreme);
      if (isTurn || Math.sign(level - extreme) === direction) extreme = level;
      return Number(isTurn);
    });
  };
  const perSecond = (turns) =>
    turns.map((_, from) => turns.slice(from, from + 20).reduce((a, b) => a + b) / 2);
  return Math.max(
    ...samples[0].flatMap((_, area) => perSecond(turnsOf(samples.map((levels) => levels[area])))),
  );
}

test('nothing flashes more than three times a second', async ({ kiosk }) => {
  await kiosk.open();
  const attract = await flashRate(kiosk, 100);
  expect(attract).toBeGreaterThan(0);
  const rates = [attract];
  const mines = await minesFor('beginner', 7, 40);
  for (const tool of ['Dig', 'Flag']) {
    await kiosk.open('game=minesweeper&seed=7');
    await kiosk.tapCells(40);
    await kiosk.expectState('playing');
    await kiosk.press(tool);
    await kiosk.tapCells(...(tool === 'Dig' ? mines.slice(0, 1) : mines));
    rates.push(await flashRate(kiosk, 40));
  }
  expect(Math.max(...rates)).toBeLessThanOrEqual(3);
});

test('someone who presses slowly can reach the relaxed pace', async ({ kiosk }) => {
  await kiosk.open();
  for (const name of ['Access', 'Relaxed pace', 'Done']) await kiosk.hold(kiosk.button(name), 3000);
  await kiosk.hold(kiosk.button(/Minesweeper/), 3000);
  await kiosk.expectScreen('game');
});

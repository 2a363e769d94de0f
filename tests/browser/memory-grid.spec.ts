/** Memory Grid as a hurried newcomer meets it. */
import { centreOf } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const GAME = 'game=memory-grid';

async function pickFromMenu(kiosk) {
  await kiosk.openMenu();
  await kiosk.press(/Memory Grid/);
  await kiosk.expectState('ready');
}

/** Opens and closes the access options while a pattern shows. */
async function interruptPattern(kiosk) {
  await kiosk.expectState('reveal');
  await kiosk.setAccess();
  await kiosk.wait(600);
}

async function resume(kiosk) {
  await kiosk.press('Resume');
  await kiosk.expectState('reveal');
}

const ranked = async (kiosk) =>
  (await kiosk.stored('results'))
    .filter((one) => one.ranked && one.score > 0)
    .map((one) => one.score);

test('picked from the menu, it counts in for three seconds with the instruction on the board', async ({
  kiosk,
  page,
}) => {
  await pickFromMenu(kiosk);
  const words = await centreOf(page.getByText('Watch which tiles light up.'));
  const board = (await page.getByRole('grid').boundingBox())!;
  expect(Math.abs(words.x - board.x - board.width / 2)).toBeLessThan(2);
  expect(Math.abs(words.y - board.y - board.height / 2)).toBeLessThan(board.height / 2);
  await kiosk.wait(2999);
  await expect(page.getByRole('timer')).toHaveText('1');
  expect(await kiosk.cellsThatAre('lit')).toEqual([]);
  await kiosk.wait(1);
  await kiosk.expectState('reveal');
});

test('a tap skips the count-in, even in a gap, and the next tap is told to watch first', async ({
  kiosk,
  page,
}) => {
  await pickFromMenu(kiosk);
  await kiosk.wait(1000);
  const [left, right] = [await centreOf(kiosk.cell(0)), await centreOf(kiosk.cell(1))];
  await kiosk.fingers.tap({ x: (left.x + right.x) / 2, y: left.y });
  await kiosk.expectState('reveal');
  const caption = page.locator('[data-caption]');
  await expect(caption).toHaveText('Watch these tiles');

  const shown = await kiosk.kinds();
  await kiosk.wait(700);
  await kiosk.tapCells(shown.lastIndexOf('empty'));
  await expect(caption).toHaveText('Watch first, then tap');
  expect(await kiosk.kinds()).toEqual(shown);
  await kiosk.wait(500);
  await expect(caption).toHaveText('Tap the 2 tiles you saw');
});

test('miss level 1, retry and pass six levels: the run is ranked', async ({ kiosk, page }) => {
  await kiosk.open(GAME);
  await kiosk.loseRound();
  await kiosk.press('Retry level');
  for (let level = 1; level <= 6; level++) await kiosk.winRound();
  await kiosk.loseRound();
  await expect(page.locator('[data-place]')).toHaveAttribute('data-place', '1');
  expect(await ranked(kiosk)).toEqual([210]);
});

test('interruptions are free at 0 points; later the screen warns, then says why', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(GAME);
  for (let free = 0; free < 2; free++) {
    await interruptPattern(kiosk);
    await resume(kiosk);
  }
  await kiosk.winRound();
  await interruptPattern(kiosk);
  await expect(page.getByRole('dialog')).toContainText('Interrupt one more pattern');
  await expect(kiosk.game).not.toContainText('Unranked');
  await resume(kiosk);

  await interruptPattern(kiosk);
  await expect(page.getByRole('dialog')).toContainText('the pattern was interrupted twice');
  await resume(kiosk);
  await expect(kiosk.game).toContainText('Unranked: paused twice');
  await kiosk.loseRound();
  await expect(page.getByRole('status').filter({ hasText: 'Game over' })).toContainText(
    'the pattern was interrupted twice',
  );
});

test('the relaxed pace, turned on mid-run, never leaves Best below Score', async ({ kiosk }) => {
  await kiosk.open(GAME);
  await kiosk.winRound();
  await kiosk.setAccess('Relaxed pace');
  await kiosk.wait(600);
  await resume(kiosk);
  await expect(kiosk.stat('score')).toHaveText('20');
  await expect(kiosk.stat('best')).toHaveText('20');
});

test('a run ended by Restart shows its place until the next has points, under a steady board', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(GAME);
  await kiosk.winRound();
  await kiosk.press('Restart');
  await kiosk.wait(600);
  await kiosk.tap(page.getByRole('dialog').getByRole('button', { name: 'Restart' }));
  await expect(page.locator('[data-place]')).toBeVisible();

  const { pattern } = await kiosk.memorise();
  const board = await page.getByRole('grid').boundingBox();
  await kiosk.tapCells(pattern[0]);
  expect(await page.getByRole('grid').boundingBox()).toEqual(board);
  await kiosk.tapCells(pattern[1]);
  await kiosk.expectState('correct');
  await expect(page.locator('[data-place]')).toHaveCount(0);
});

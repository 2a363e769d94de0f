/** No ordinary route loses a game, or a result's place. */
import { minesFor } from './support/seeded.ts';
import { addRanks, breakStore, entries, result } from './support/results.ts';
import { Kiosk } from './support/kiosk.ts';
import { Fingers, centreOf } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const MEMORY = 'game=memory-grid';
const DAY = 86_400_000;

const place = ({ page }) => page.locator('[data-place]');
const saved = ({ page }) => page.locator('[data-saved="saved"]').waitFor();

async function sign(kiosk) {
  for (const name of ['Sign it', 'Blue', 'Rabbit', 'Done']) await kiosk.press(name);
}

async function scoreTwenty(kiosk) {
  await kiosk.winRound();
  await kiosk.loseRound();
  await place(kiosk).waitFor();
}

test('Escape closes the dialog on top, and no other', async ({ kiosk, page }) => {
  await kiosk.open('game=minesweeper&seed=7');
  await kiosk.tapCells(40);
  await kiosk.press('Menu');
  await kiosk.wait(1000);
  await kiosk.fingers.tap(page.locator('[aria-modal]').getByRole('button', { name: 'Access' }));
  await expect(page.getByRole('button', { name: 'Done' })).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Done' })).toBeHidden();
  await expect(page.getByRole('button', { name: 'Keep going' })).toBeVisible();
  await page.keyboard.press('Escape');
  await kiosk.expectState('playing');
});

test('Menu asks only where there is progress to lose', async ({ kiosk, page }) => {
  await kiosk.open(MEMORY);
  await kiosk.press('Menu');
  await kiosk.expectScreen('menu');

  await kiosk.open('game=minesweeper&seed=7');
  await kiosk.tapCells(40);
  const board = await kiosk.rows();
  for (const stay of [() => kiosk.press('Keep going'), () => page.keyboard.press('Escape')]) {
    await kiosk.press('Menu');
    await kiosk.expectState('paused');
    await kiosk.wait(5000);
    await stay();
    await kiosk.expectState('playing');
  }
  expect(await kiosk.rows()).toEqual(board);
  await expect(kiosk.stat('time')).toHaveText('0');
  await kiosk.press('Menu');
  await kiosk.press('Leave');
  await kiosk.expectScreen('menu');

  await kiosk.open('game=minesweeper&seed=7');
  await kiosk.tapCells(40, (await minesFor('beginner', 7, 40))[0]);
  await kiosk.wait(1200);
  await kiosk.press('Menu');
  await kiosk.expectScreen('menu');
});

test('two taps on Menu leave its question up', async ({ kiosk }) => {
  await kiosk.open(MEMORY);
  await kiosk.winRound();
  const spot = await centreOf(kiosk.button('Menu'));
  await kiosk.fingers.tap(spot);
  await kiosk.wait(360);
  await kiosk.fingers.tap(spot);
  await expect(kiosk.button('Leave')).toBeVisible();
});

test('the question before Menu does not cost a run its rank', async ({ kiosk }) => {
  await kiosk.open(MEMORY);
  await kiosk.winRound();
  for (const name of ['Pause', 'Resume']) await kiosk.press(name);
  await kiosk.expectState('reveal');
  await kiosk.leaveGame();
  await expect(place(kiosk)).toContainText('No. 1 of 1');
});

test('a place outlasts a retry that beats the best', async ({ kiosk }) => {
  await kiosk.open(MEMORY);
  await scoreTwenty(kiosk);
  await kiosk.press('Retry level');
  await kiosk.winRound();
  await kiosk.loseRound();
  await expect(kiosk.stat('best')).toHaveText('50');
  await expect(place(kiosk)).toContainText(/20 points\s+No. 1 of 1/);
  await sign(kiosk);
  expect(await kiosk.stored('ranks')).toMatchObject([{ score: 20, signature: { colour: 'blue' } }]);
});

test('a place outlasts Menu and reloads, is signed once, and ends with the visit', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(MEMORY);
  await scoreTwenty(kiosk);
  await kiosk.reopen(MEMORY);
  await expect(place(kiosk)).toContainText('Sign it');
  await kiosk.leaveGame();
  await expect(place(kiosk)).toContainText('Sign it');
  await kiosk.expectSave(undefined);
  await kiosk.reopen();
  await kiosk.wake();
  await sign(kiosk);

  await kiosk.reopen();
  await kiosk.wake();
  await expect(place(kiosk)).toContainText('No. 1 of 1');
  await expect(kiosk.button('Sign it')).toHaveCount(0);
  expect(await kiosk.stored('results')).toHaveLength(1);

  for (const ms of [90_000, 20_000]) await page.clock.fastForward(ms);
  await kiosk.expectScreen('attract');
  await kiosk.wake();
  await kiosk.expectScreen('menu');
  expect((await kiosk.stored('device')).filter(({ id }) => id)).toEqual([]);
  await expect(place(kiosk)).toHaveCount(0);
});

test('a run that is restarted shows its place, and signing it pauses the next', async ({
  kiosk,
}) => {
  await kiosk.open(MEMORY);
  await kiosk.winRound();
  await kiosk.press('Restart');
  await kiosk.tap(kiosk.page.getByRole('dialog').getByRole('button', { name: 'Restart' }));
  await expect(place(kiosk)).toContainText(/20 points\s+No. 1 of 1/);
  await sign(kiosk);
  await kiosk.expectState('paused');
});

test('Top scores opens on the board of the visitor’s own result', async ({ kiosk, page }) => {
  await kiosk.openMenu();
  await kiosk.setAccess('Relaxed pace');
  await kiosk.press(/Memory Grid/);
  await kiosk.wait(3000);
  const pattern = await kiosk.cellsThatAre('lit');
  await kiosk.wait(3600);
  await kiosk.tapCells(...pattern);
  await kiosk.leaveGame();
  await kiosk.setAccess('Relaxed pace');
  await sign(kiosk);
  await kiosk.press('Top scores');
  await kiosk.expectScreen('scores');
  await expect(entries(page)).toHaveText([/Blue Rabbit\s+20 points/]);
});

for (const [name, score, remark] of [
  ['ties the record', 20, 'Equals the best ever here!'],
  ['comes last', 90, 'Today’s best is 90 points'],
]) {
  test(`a result that ${name} is not “better than 0%”`, async ({ kiosk, page }) => {
    await kiosk.open(MEMORY);
    await addRanks(page, [result(1, { score })]);
    await scoreTwenty(kiosk);
    await expect(place(kiosk)).toContainText(`No. 2 of 2 here today ${remark}`);
  });
}

test('the menu says so when the run that was left could not be stored', async ({ kiosk, page }) => {
  await kiosk.open(MEMORY);
  await kiosk.winRound();
  await breakStore(page, 'results');
  await kiosk.leaveGame();
  await expect(page.getByRole('alert')).toContainText('your score was not saved');
});

test('a second tab leaves a run to the first, until that has closed', async ({ kiosk, page }) => {
  await kiosk.open();
  await kiosk.wake();
  await kiosk.press(/Memory Grid/);
  await kiosk.winRound();
  await kiosk.expectSave({ run: { score: 20 } });

  const tab = await page.context().newPage();
  const other = new Kiosk(tab, await Fingers.on(tab), kiosk.address);
  await other.reopen();
  await other.expectScreen('attract');
  await other.expectSave({ run: { score: 20 } });

  await page.close();
  await expect
    .poll(() => tab.evaluate(async () => (await navigator.locks.query()).held.length))
    .toBe(1);
  await other.reopen();
  await expect(other.stat('score')).toHaveText('20');
  await other.leaveGame();
  await place(other).waitFor();
  expect(await other.stored('results')).toMatchObject([{ score: 20 }]);
});

for (const [when, gap, query, screen] of [
  ['yesterday', DAY, '', 'attract'],
  ['by an address for another game', 0, 'game=minesweeper', 'game'],
]) {
  test(`a run cut off ${when} is ranked at the time of its play`, async ({ kiosk, page }) => {
    await kiosk.open(MEMORY);
    await kiosk.winRound();
    await saved(kiosk);
    await kiosk.expectSave({ run: { score: 20, level: 2 } });
    await kiosk.caughtUp();
    const { savedAt } = (await kiosk.stored('device')).find(({ save }) => save);
    await page.goto('about:blank');
    await page.clock.setSystemTime(savedAt + gap);

    await kiosk.reopen(query);
    await kiosk.expectScreen(screen);
    await kiosk.expectSave(undefined);
    expect(await kiosk.stored('results')).toMatchObject([
      { game: 'memory-grid', score: 20, outcome: 'left', ranked: true, finishedAt: savedAt },
    ]);
  });
}

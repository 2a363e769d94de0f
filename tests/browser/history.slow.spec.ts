/** The viewer's history: a past step shows the whole system as it was. */
import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';
import { expectLit, historyRow } from './support/viewer.ts';

const BOARD = 'board=*..*.-.....-.....';

test.use({ viewport: { width: 1600, height: 900 } });

const status = (kiosk) => kiosk.game.locator('[role="status"]').first();

async function playAndLose(kiosk) {
  await kiosk.open(`charts=minesweeper&${BOARD}`);
  await kiosk.tapCells(1);
  await kiosk.wait(2000);
  await kiosk.hold(kiosk.cell(0));
  await kiosk.wait(5000);
  await kiosk.tapCells(3);
  await kiosk.wait(1200);
  await kiosk.expectState('lost');
  // The verdict comes from a worker, in real time, and is the last step.
  await historyRow(kiosk.page, /judge done/).waitFor();
}

test('a step shows the chart, the context and the board as they were', async ({ kiosk, page }) => {
  await playAndLose(kiosk);
  await historyRow(page, /cell.flag/).click();
  await kiosk.wait(3000);
  await expectLit(page, 'minesweeper.playing', 'cell.flag');
  expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
  await expect(kiosk.stat('time')).toHaveText('2');
  await expect(page.locator('[data-context]')).toContainText('lastCell: 0');

  await kiosk.button('Back to now').click();
  await kiosk.expectState('lost');
});

test('the cell chart’s steps name their cells, and agree with the board', async ({
  kiosk,
  page,
}) => {
  await playAndLose(kiosk);
  await kiosk.button('cell').click();
  await expect(historyRow(page, /./)).toHaveText([
    /open at row 1, column 4\s*boom/,
    /flag at row 1, column 1\s*flag/,
    /open at row 1, column 2\s*blank/,
  ]);
  await historyRow(page, /column 2/).click();
  expect(await kiosk.rows()).toEqual(['#1###', '#####', '#####']);
  await page.keyboard.press('ArrowRight');
  await expectLit(page, 'cell.flag');
  expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
});

test('each step of a replay shows its own move, and arrow keys step', async ({ kiosk, page }) => {
  await playAndLose(kiosk);
  await kiosk.press('Replay');
  for (let move = 0; move < 3; move++) await kiosk.wait(3000);
  await expect(kiosk.game).toContainText('Move 3 of 3');
  await kiosk.button('replay').click();
  await historyRow(page, /start/).click();
  for (const move of [0, 1, 2]) {
    await expect(kiosk.game).toContainText(`Move ${move} of 3`);
    await page.keyboard.press('ArrowUp');
  }
  await page.keyboard.press('ArrowLeft');
  await expect(kiosk.game).toContainText('Move 2 of 3');
});

test('a hint shows only from when it was given', async ({ kiosk, page }) => {
  await kiosk.open('charts=hint&board=..*.-..**-....-....');
  await kiosk.tapCells(12);
  await kiosk.press('Hint');
  await expect(status(kiosk)).toContainText('Look here');
  await historyRow(page, /start/).click();
  await kiosk.expectState('ready');
  await kiosk.button('minesweeper').click();
  await historyRow(page, /cell.open/).click();
  await kiosk.expectState('playing');
  expect(await kiosk.marks()).toEqual({});
});

test('the lesson shows the board that it had', async ({ kiosk, page }) => {
  await kiosk.open('charts=lesson');
  await kiosk.press('Learn');
  await kiosk.expectState('learning');
  const first = await kiosk.rows();
  await kiosk.tapCells(...Object.values(await kiosk.marks()).flat());
  expect(await kiosk.rows()).not.toEqual(first);
  await historyRow(page, /start/).click();
  expect(await kiosk.rows()).toEqual(first);
});

test('the kiosk’s steps can be picked, and show its own screens', async ({ kiosk, page }) => {
  await kiosk.open('charts=kiosk');
  await kiosk.press(/Touch to play/);
  await kiosk.press(/Minesweeper/);
  await kiosk.expectScreen('game');
  const rows = await historyRow(page, /./).count();
  await historyRow(page, /wake/).click();
  await kiosk.expectScreen('menu');
  await historyRow(page, /readStorage done/).click();
  await kiosk.expectScreen('attract');
  await expect(historyRow(page, /./)).toHaveCount(rows);
});

test('time stands still while a past step shows', async ({ kiosk, page }) => {
  await kiosk.open('charts=memory-grid');
  await kiosk.wait(600);
  await historyRow(page, /start/).click();
  await kiosk.wait(60_000);
  await kiosk.button('Back to now').click();
  await kiosk.wait(590);
  await kiosk.expectState('reveal');
  await kiosk.wait(20);
  await kiosk.expectState('input');
});

test('a long history shows 200 steps at a time, and all can be reached', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(`charts=cell&path=${Array(250).fill('flag')}`);
  await expect(historyRow(page, /./)).toHaveCount(200);
  await expect(historyRow(page, /./).first()).toContainText('251');
  await page.getByRole('slider', { name: 'Step' }).fill('1');
  await expect(historyRow(page, /start/)).toHaveAttribute('aria-current', 'true');
});

test('a recording is saved, and opened in another viewer', async ({ kiosk, page }) => {
  await playAndLose(kiosk);
  const rows = await historyRow(page, /./).allTextContents();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    kiosk.button('Save').click(),
  ]);
  const buffer = readFileSync(await download.path());
  const open = (name, bytes) =>
    page.locator('[type="file"]').setInputFiles({ name, mimeType: '', buffer: bytes });

  await kiosk.open('charts');
  await open('half.recording', buffer.subarray(0, buffer.length / 2));
  await expect(page.getByRole('alert')).toHaveText(/^half.recording cannot be opened.*cut short/);
  await kiosk.expectState('reveal');

  await open(download.suggestedFilename(), buffer);
  await expect(historyRow(page, /./)).toHaveText(rows);
  await kiosk.expectState('lost');
  await historyRow(page, /cell.flag/).click();
  await expectLit(page, 'minesweeper.playing', 'cell.flag');
  expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
  await expect(kiosk.stat('time')).toHaveText('2');

  await kiosk.button('Live').click();
  await kiosk.expectState('ready');
});

test('a look at a chart that was not running leaves the past step, and the game, alone', async ({
  kiosk,
  page,
}) => {
  await playAndLose(kiosk);
  await historyRow(page, /cell.flag/).click();
  await kiosk.button('memory-grid').click();
  await kiosk.button('Back to now').click();
  await kiosk.expectState('lost');
});

test('keys pressed in the viewer’s panes are no steps of the kiosk', async ({ kiosk, page }) => {
  await kiosk.open('charts=kiosk&game=memory-grid');
  await kiosk.button('Sequence').click();
  await page.getByPlaceholder(/Filter/).pressSequentially('p');
  await page.getByRole('separator').first().press('p');
  await kiosk.expectState('reveal');
  await expect(historyRow(page, /activity/)).toHaveCount(0);
});

test('a visitor’s game takes the place of the demo that was picked', async ({ kiosk, page }) => {
  await kiosk.open('charts=kiosk');
  await kiosk.button(/^minesweeper.*demo/).click();
  await kiosk.press(/Touch to play/);
  await kiosk.press(/Minesweeper/);
  await expectLit(page, 'minesweeper.ready.fresh', 'cell.new');
});

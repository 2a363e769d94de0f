import { readdirSync } from 'node:fs';
import { axeViolations } from './support/audits.ts';
import { centreOf, offset } from './support/fingers.ts';
import { Match } from './support/match.ts';
import { expect, test } from './support/test.ts';

const MINESWEEPER = 'charts=minesweeper&board=*..*.-.....-.....';

test.use({ viewport: { width: 1440, height: 900 } });

const sequence = (page) => page.getByRole('listbox', { name: 'Sequence' });
const rows = (page) => sequence(page).getByRole('option');
const shownRow = (page) => sequence(page).getByRole('option', { selected: true });
const item = (page, name) => page.getByRole('treeitem', { name });

test('the tree marks demos, and every chart has one button of its own name', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('charts=attract');
  const actors = page.getByRole('list', { name: 'Actors' });
  await kiosk.button('memory-grid demo').click();
  await expect(actors.getByRole('button', { pressed: true })).toHaveText(/memory-grid\s+demo/);
  await expect(actors.getByRole('listitem').filter({ hasText: 'memory-grid' })).toContainText(
    'running.reveal',
  );

  const ids = readdirSync('docs/charts').flatMap((file) => /^(.+)\.svg$/.exec(file)?.[1] ?? []);
  expect(ids).toContain('launcher');
  for (const id of ids) await expect(kiosk.button(id)).toHaveCount(1);

  // On the attract screen too, a key pressed in a panel is the panel's.
  await kiosk.button('kiosk').press('Enter');
  await expect(kiosk.button('kiosk')).toHaveAttribute('aria-pressed', 'true');
  await kiosk.expectScreen('attract');

  await kiosk.button('minesweeper').press('Enter');
  await kiosk.expectState('ready');
  await kiosk.tapCells(10);
  await expect(actors).toContainText('row 2, column 2');
  await expect(actors.getByRole('button', { name: 'demo' })).toHaveCount(0);

  await kiosk.button('Simulate').click();
  await kiosk.button('launcher').press('Enter');
  await expect(actors.getByRole('button', { name: 'launcher', exact: true })).toBeFocused();
});

test('a row of the tree stays under the pointer when an actor above it ends', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(MINESWEEPER);
  const updates = kiosk.button('updates');
  await updates.hover();
  const place = await centreOf(updates);
  await page.locator('main').getByRole('button', { name: 'Menu' }).press('Enter');
  await kiosk.expectScreen('menu');
  await expect(page.getByRole('group', { name: 'Not running' })).toContainText('minesweeper');
  expect(await centreOf(updates)).toEqual(place);
  await page.mouse.move(600, 400);
  await expect.poll(async () => (await centreOf(updates)).y).toBeLessThan(place.y);
});

test('the sequence shows events and delays, and filters them', async ({ kiosk, page }) => {
  await kiosk.open('charts=memory-grid');
  await kiosk.button('Sequence').click();
  await kiosk.winRound();
  const filter = page.getByRole('searchbox');

  await filter.fill('revealTime');
  await expect(rows(page)).toHaveText([/0:01\.200.*after revealTime\s+running\.input/s]);
  await expect(rows(page).locator('[data-delay="revealTime"]')).toHaveAttribute(
    'data-outcome',
    'fired',
  );

  await filter.fill('activity');
  await expect(page.getByText('No step passes the filter.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Activity' }).check();
  await expect(rows(page).first()).toContainText('From view or host to kiosk:');

  await filter.fill('-start -after');
  await kiosk.button('Only game: memory-grid').click();
  await expect(page.getByRole('combobox', { name: 'Filter by actor' })).toHaveValue(
    'game: memory-grid',
  );
  await expect(rows(page).filter({ hasNotText: 'tile.tap' })).toHaveCount(0);
  await rows(page).first().click();
  await page.keyboard.press('End');
  await expect(shownRow(page)).toContainText('running.correct');
  await kiosk.expectState('correct');
  await page.keyboard.press('ArrowUp');
  await kiosk.expectState('input');
  expect(await axeViolations(page)).toEqual([]);
});

test('a full sequence follows the present, but keeps still for a developer who scrolls or picks', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(`charts=cell&path=${Array(2010).fill('flag')}`);
  await kiosk.button('Sequence').click();
  const flag = page.getByRole('group', { name: 'Events' }).getByRole('button', { name: 'flag' });
  await flag.click();
  await expect(shownRow(page)).toContainText('step 2012');
  await expect(shownRow(page)).toBeInViewport({ ratio: 0.9 });
  expect(await rows(page).count()).toBeLessThan(50);
  for (const [width, height] of [
    [900, 1300],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('separator', { name: 'Chart pane' })).toHaveAttribute(
      'aria-valuenow',
      width < height ? '50' : '67',
    );
    await expect(shownRow(page)).toBeInViewport({ ratio: 0.9 });
  }

  await shownRow(page).hover();
  await page.mouse.wheel(0, -3800);
  const older = page.locator('[data-step="1905"]');
  await expect(older).toBeInViewport();
  const place = await centreOf(older);
  await flag.click();
  await expect(page.getByText('Step 2013', { exact: true })).toBeVisible();
  expect(await centreOf(older)).toEqual(place);
  await kiosk.button('Go to the newest').click();
  await expect(shownRow(page)).toBeInViewport();

  await page.locator('[data-step="2008"]').hover();
  await page.mouse.down();
  await expect(shownRow(page)).toContainText('step 2008');
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Step' }).fill('500');
  await expect(shownRow(page)).toContainText('step 500');
  await expect(shownRow(page)).toBeInViewport({ ratio: 0.9 });
  await shownRow(page).hover();
  await page.mouse.wheel(0, 5000);
  await expect(shownRow(page)).toHaveCount(0);
  await page.getByRole('searchbox').fill('flag');
  await expect(shownRow(page)).toBeInViewport();
  await kiosk.button('Back to now').click();
  await expect(shownRow(page)).toContainText('step 2013');
});

test('the context marks changes, keeps its folds, and can be selected and walked', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(MINESWEEPER);
  await kiosk.tapCells(1);
  await kiosk.hold(kiosk.cell(0));
  await expect(item(page, /^lastCell/)).toHaveText('lastCell: 0 was 1');
  await expect(item(page, /^0: "/)).toHaveText('0: "flag" was "new"');
  expect(await axeViolations(page)).toEqual([]);

  const board = item(page, /^board/);
  await board.click();
  await kiosk.tapCells(2);
  await expect(item(page, /^lastCell/)).toHaveText('lastCell: 2 was 0');
  await expect(board).toHaveAttribute('aria-expanded', 'false');
  await expect(board).toHaveAttribute('data-change', 'changed');

  await page.getByRole('tree').press('ArrowRight');
  // The game's seconds change meanwhile, and it must not take the focus.
  await kiosk.wait(2000);
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveText('width: 5');

  await item(page, /^lastCell/)
    .locator('.name')
    .dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe('lastCell');
});

test('a separator moves by mouse, touch and keys, within limits, for each layout', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(MINESWEEPER);
  const separator = page.getByRole('separator', { name: 'Chart pane' });
  const start = offset(await centreOf(separator), 0, -100);
  const expectAt = (x) =>
    expect.poll(async () => Math.abs((await centreOf(separator)).x - x)).toBeLessThan(1.5);

  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 200, start.y);
  await page.mouse.up();
  await page.mouse.move(start.x - 300, start.y);
  await expectAt(start.x - 200);
  await kiosk.fingers.drag(offset(start, -200), offset(start, 100));
  await expectAt(start.x + 100);
  await separator.press('ArrowLeft');
  await expectAt(start.x + 80);
  await separator.press('End');
  await separator.press('ArrowRight');
  await expectAt(1440 - 140);
  await expect(separator).toHaveAttribute('aria-valuenow', '90');

  await page.setViewportSize({ width: 900, height: 1440 });
  await expect(separator).toHaveAttribute('aria-orientation', 'horizontal');
  await expect(separator).toHaveAttribute('aria-valuenow', '50');
  await page.setViewportSize({ width: 1440, height: 900 });
  await expectAt(1440 - 140);
  await page.mouse.dblclick(1440 - 140, start.y);
  await expectAt(start.x);
});

test('a match shows as a tree of seats and boards, and their talk as a sequence', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('charts=match');
  const actors = page.getByRole('list', { name: 'Actors' }).getByRole('listitem');
  await expect(actors.filter({ hasText: /match|seat|race/ })).toHaveText([
    /match.*running.round/s,
    /seat 0/,
    /memory-grid-race/,
    /seat 1/,
    /memory-grid-race/,
  ]);
  await kiosk.button('Sequence').click();
  const match = new Match(kiosk);
  const [pattern] = (await match.memorise()).lit;
  for (const tile of pattern) await kiosk.tap(match.cell(0, tile));
  await page.getByRole('searchbox').fill('seat.scored');
  await expect(rows(page)).toHaveCount(pattern.length);
  await rows(page).first().click();
  await expect(page.locator('[data-seat="0"] [data-stat="score"]')).toHaveText('10');
  expect(await match.cellsThatAre(0, 'found')).toEqual([pattern[0]]);

  await kiosk.open('charts=minesweeper');
  await kiosk.button('minesweeper-race').click();
  await match.expectPhase('joining');
  await kiosk.button('minesweeper').click();
  await kiosk.expectState('ready');
});

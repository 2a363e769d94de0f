import { readFileSync } from 'node:fs';
import { centreOf, offset } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const BOARD = 'board=*..*.-.....-.....';

test.use({ viewport: { width: 1600, height: 900 } });

const stateBox = (page, id) => page.locator(`[data-state-id="${id}"]`);

function expectLit(page, ...ids) {
  const lit = page.locator('[data-active]:not(.parent)');
  return expect
    .poll(() => lit.evaluateAll((all) => all.map(({ dataset }) => dataset.stateId)))
    .toEqual(ids);
}

function taken(page) {
  return page
    .locator('[data-taken]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.transition));
}

function progress(page) {
  return page
    .locator('[data-running]')
    .evaluate((arrow) => Number(arrow.style.getPropertyValue('--progress')));
}

test('live, a state lights up, a delay fills and the transition just taken shows', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('charts');
  await expectLit(page, 'memory-grid.running.reveal');
  await kiosk.wait(600);
  expect(await progress(page)).toBeCloseTo(0.5, 1);
  await kiosk.wait(600);
  await expectLit(page, 'memory-grid.running.input');
  await expect(stateBox(page, 'memory-grid.running.input').locator('.box')).toHaveCSS(
    'stroke',
    'rgb(250, 199, 117)',
  );
  await expect(page.locator('[data-running]')).toHaveCount(0);
  expect(await taken(page)).toEqual([
    'memory-grid.running.reveal: after revealTime → memory-grid.running.input',
  ]);

  await kiosk.button('kiosk').click();
  await expectLit(
    page,
    'kiosk.visit.screen.game.plain',
    'kiosk.visit.question.none',
    'kiosk.visit.access.closed',
    'kiosk.visit.presence.present.active',
  );
  await kiosk.button('gesture').click();
  await kiosk.fingers.press(kiosk.cell(0));
  await expectLit(page, 'gesture.touching.fresh.alone');
});

test('the viewer’s kiosk keeps its scores in memory alone', async ({ kiosk, page }) => {
  await kiosk.open('charts');
  await kiosk.winRound();
  await expect(kiosk.stat('best')).toHaveText('20');
  await expect(page.locator('[data-saved]')).toHaveText('Saved');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('the cell chart follows the last touched cell', async ({ kiosk, page }) => {
  await kiosk.open(`charts=minesweeper&${BOARD}`);
  await kiosk.hold(kiosk.cell(0));
  await expectLit(page, 'minesweeper.ready.fresh', 'cell.flag');
  await kiosk.tapCells(1);
  await expectLit(page, 'minesweeper.playing', 'cell.blank');
  await kiosk.tapCells(0);
  await expectLit(page, 'minesweeper.playing', 'cell.flag');
  await kiosk.hold(kiosk.cell(0));
  expect(await taken(page)).toContain('cell.flag: flag → cell.new');
  await kiosk.tapCells(3);
  await expectLit(page, 'minesweeper.exploding', 'cell.boom');
  await kiosk.wait(1200);
  await kiosk.press('Play again');
  await expectLit(page, 'minesweeper.ready.fresh', 'cell.new');
});

test('a step from the history shows the chart, the context and the board as they were', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(`charts=minesweeper&${BOARD}`);
  await kiosk.tapCells(1);
  await kiosk.wait(2000);
  await kiosk.hold(kiosk.cell(0));
  await kiosk.wait(5000);
  await kiosk.tapCells(3);

  await kiosk.button(/^3 cell.flag/).click();
  await kiosk.wait(3000);
  await expectLit(page, 'minesweeper.playing', 'cell.flag');
  expect(await kiosk.rows()).toEqual(['F1###', '#####', '#####']);
  await expect(kiosk.stat('time')).toHaveText('2');
  await expect(page.locator('[data-context]')).toContainText('lastCell: 0');

  await kiosk.button('Back to now').click();
  await kiosk.expectState('lost');
});

test('the history keeps the last 200 steps', async ({ kiosk, page }) => {
  await kiosk.open(`charts=cell&path=${Array(250).fill('flag')}`);
  const steps = page.getByRole('list', { name: 'History' }).getByRole('button');
  await expect(steps).toHaveCount(200);
  await expect(steps.first()).toContainText('251');
});

test('the simulator offers what a state accepts, and slows, holds and skips delays', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('charts=memory-grid');
  await kiosk.button('Simulate').click();
  const events = page.getByRole('group', { name: 'Events' }).getByRole('button');
  await expect(events).toHaveText([
    'tap a lit tile',
    'tap an unlit tile',
    'keep the pace',
    'relax the pace',
    'choose the other mode',
    'pause',
    'restart.ask',
    'restart',
    'quit',
    'skip revealTime',
  ]);

  await kiosk.button('0.25×').click();
  await kiosk.wait(2400);
  await kiosk.button('Hold').click();
  await kiosk.wait(2000);
  expect(await progress(page)).toBeCloseTo(0.5, 1);

  await kiosk.button('skip revealTime').click();
  await kiosk.button('tap an unlit tile').click();
  await kiosk.expectState('wrong');
  await kiosk.button('1×').click();
  await kiosk.wait(1020);
  await expectLit(page, 'memory-grid.gameover');
});

test('a failing test’s link replays its path, actors’ outcomes included', async ({
  kiosk,
  page,
}) => {
  await kiosk.open(
    'charts=minesweeper&scenario=dealt&path=open+a+safe+cell,the+deal+succeeds,open+a+mine,after+explosionTime',
  );
  await expectLit(page, 'minesweeper.lost');
  expect(await kiosk.cellsThatAre('boom')).toHaveLength(1);

  await kiosk.open('charts=cell&path=flag,jump');
  await expect(page.getByRole('alert')).toContainText('step 2: “jump” is not possible here');
  await kiosk.open('charts=chess');
  await expect(page.getByRole('alert')).toContainText('“charts” can’t be “chess”');
});

test('a diagram pans and zooms, by touch and by mouse', async ({ kiosk, page }) => {
  await kiosk.open('charts=memory-grid&scenario=seeded');
  const box = stateBox(page, 'memory-grid.running.reveal').locator('.box');
  const width = async () => (await box.boundingBox()).width;
  const [start, startWidth] = [await centreOf(box), await width()];
  const expectAt = async ({ x, y }) => {
    const now = await centreOf(box);
    expect(Math.hypot(now.x - x, now.y - y)).toBeLessThan(1);
  };

  await kiosk.fingers.pinch(start, 100, 200);
  expect((await width()) / startWidth).toBeCloseTo(2, 1);
  await kiosk.fingers.drag(start, offset(start, 50, 30));
  await expectAt(offset(start, 50, 30));

  await page.mouse.move(start.x + 50, start.y + 30);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y);
  await page.mouse.up();
  await expectAt(start);
  await page.mouse.wheel(0, 240);
  await expect.poll(async () => (await width()) / startWidth).toBeLessThan(1.5);

  await kiosk.press('Show the whole chart');
  await expect(page.locator('.statechart')).toBeInViewport({ ratio: 0.99 });
});

test('the viewer exports the files that the docs hold', async ({ kiosk, page }) => {
  await kiosk.open('charts=cell');
  for (const format of ['JSON', 'Mermaid', 'SVG']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      kiosk.button(format).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(
      readFileSync(`docs/charts/${download.suggestedFilename()}`, 'utf8'),
    );
  }
});

test('How it works loads on demand, and gives away no context and no way into the viewer', async ({
  kiosk,
  page,
}) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  const loadedCode = async () => (await Promise.all(scripts.map((script) => script.text()))).join();
  const aside = page.locator('aside');

  const panels = [];
  for (const board of ['*..*.', '*...*']) {
    scripts.length = 0;
    await kiosk.open(`game=minesweeper&board=${board}`);
    expect(await loadedCode()).not.toContain('data-state-id');
    await kiosk.press('How it works');
    await expectLit(page, 'minesweeper.ready.fresh', 'cell.new');
    await kiosk.tapCells(1);
    await expectLit(page, 'minesweeper.playing', 'cell.blank');
    panels.push(await aside.innerHTML());
  }
  expect(panels[0]).toBe(panels[1]);
  expect(await loadedCode()).not.toContain('Simulate');
  await expect(page.locator('a')).toHaveCount(0);

  await kiosk.open('game=memory-grid&showCharts=false');
  await expect(kiosk.button('How it works')).toHaveCount(0);
});

test('in portrait too, How it works opens with the state lit', async ({ kiosk, page }) => {
  await page.setViewportSize({ width: 1080, height: 1920 });
  await kiosk.open('game=memory-grid');
  await kiosk.memorise();
  await kiosk.press('How it works');
  await expectLit(page, 'memory-grid.running.input');
});

test('inspect=stately hands the actors to the inspector’s window', async ({
  kiosk,
  page,
  context,
}) => {
  // A stand-in for Stately's page, which answers its handshake and keeps what it is sent.
  await context.route('https://stately.ai/inspect', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<script>
        window.heard = [];
        addEventListener('message', ({ data }) => heard.push(data));
        opener.postMessage({ type: '@statelyai.connected' }, '*');
      </script>`,
    }),
  );
  const [inspector] = await Promise.all([
    page.waitForEvent('popup'),
    kiosk.open('game=memory-grid&inspect=stately'),
  ]);
  await inspector.waitForLoadState();
  await kiosk.wait(1500);

  const heard = (type) =>
    inspector.evaluate((wanted) => window.heard.filter((one) => one.type === wanted), type);
  const states = async () =>
    (await heard('@xstate.snapshot')).map(({ snapshot }) => snapshot.value);
  await expect.poll(states).toContainEqual({ running: 'input' });
  const definitions = (await heard('@xstate.actor')).map(
    ({ definition }) => JSON.parse(definition).id,
  );
  expect(definitions).toEqual(expect.arrayContaining(['kiosk', 'memory-grid', 'gesture']));
});

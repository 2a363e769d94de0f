/** Matches under real touches, several in one report of the panel. */
import { centreOf } from './support/fingers.ts';
import { Match, REST_MS, minesAt } from './support/match.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1920, height: 1080 } });

test('ten fingers at once all count, each at its own turned seat, in whatever order they lift', async ({
  kiosk,
  page,
}) => {
  const match = new Match(kiosk);
  await kiosk.useSettings({ seating: 'table' });
  await kiosk.open('game=memory-grid&players=4');
  await match.expectPhase('playing');

  // Each board's last row is the one nearest to an edge of its own.
  const edges = [];
  for (const seat of [0, 1, 2, 3]) {
    const [far, near] = [await centreOf(match.cell(seat, 1)), await centreOf(match.cell(seat, 7))];
    const [x, y] = [Math.round(near.x - far.x), Math.round(near.y - far.y)].map(Math.sign);
    expect(x * (near.x - 960) + y * (near.y - 540)).toBeGreaterThan(400);
    edges.push(`${x + 0},${y + 0}`);
  }
  expect(edges).toEqual(['0,1', '0,-1', '-1,0', '1,0']);

  const { lit } = await match.memorise();
  const taps = lit.flatMap((cells, seat) => cells.slice(seat < 2 ? 0 : 1).map((at) => [seat, at]));
  expect(taps).toHaveLength(10);
  const fingers = await kiosk.fingers.pressTogether(taps.map(([seat, at]) => match.cell(seat, at)));
  for (const finger of fingers.toReversed()) await kiosk.fingers.lift(finger);
  await match.expectStates('correct', 'correct', 'input', 'input');
  expect(await match.scores()).toEqual([50, 50, 20, 20]);
  await expect(page.locator('[data-round-winner]')).toHaveText(['First! +20', 'First! +20']);
});

test('from the menu: two join, one reads Chinese, and a win leads to the podium and a rematch', async ({
  kiosk,
  page,
}) => {
  const match = new Match(kiosk);
  await page.addInitScript(() => {
    window.pans = [];
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        window.pans.push(options.pan);
      }
    };
  });
  await kiosk.openMenu('seed=7');
  await kiosk.tap(kiosk.button('Play together').last());
  await match.expectPhase('joining');
  await kiosk.wait(500);
  await match.join(0, 1);
  await match.press(1, '中文');
  await kiosk.wait(5000);
  await match.expectStates('playing', 'playing');
  await expect(match.seat(0).getByRole('heading')).toHaveText('Orange Cat');
  await expect(match.seat(1).locator('[lang="zh-Hans"] h2')).toContainText('鱼');
  await expect(kiosk.button('Menu')).toHaveCount(0);

  await page.evaluate(() => window.pans.splice(0));
  await match.tap(0, minesAt(7, 0)[0]);
  await match.expectStates('frozen', 'playing');
  await match.digDownTo(0, 7, 1);
  await match.expectPhase('over');
  expect(await match.winners()).toEqual([1]);
  await expect.poll(() => page.evaluate(() => [...new Set(window.pans)])).toEqual([-0.8, 0.8]);

  await kiosk.wait(REST_MS);
  await expect(page.locator('[data-podium]')).toHaveText(['2', '1']);
  await expect(page.locator('[data-tally]')).toHaveText(['0 wins', '1 胜']);
  await match.press(0, 'Play again');
  await kiosk.wait(3000);
  await match.expectStates('playing', 'playing');

  const hours = async () => (await kiosk.stored('days')).flatMap((day) => Object.values(day.hours));
  await expect.poll(hours).toMatchObject([{ visits: 1, games: 2 }]);
  expect([await kiosk.stored('results'), await kiosk.stored('bests')]).toEqual([[], []]);
  await kiosk.reopen('seed=7');
  await kiosk.expectScreen('attract');
});

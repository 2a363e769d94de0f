/** The screens that load after the first one, when they are slow to come or never do. */
import type { Kiosk } from './support/kiosk.ts';
import { expect, test } from './support/test.ts';

const SCREENS = '**/assets/visit-*';

const notice = ({ page }: Kiosk) => page.getByRole('alert').getByText('could not be loaded');

test('a visitor is told while the host is away, and the page reloads once it is back', async ({
  kiosk,
}) => {
  const { page } = kiosk;
  await kiosk.open();
  await page.route('**', (route) => route.abort());
  await kiosk.wake();
  await expect(notice(kiosk)).toBeVisible();
  await Promise.all([page.waitForEvent('requestfailed'), kiosk.wait(5000)]);
  await expect(notice(kiosk)).toBeVisible();

  await page.unroute('**');
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward(5000).catch(() => {})]);
  await kiosk.expectScreen('attract');
  await kiosk.wake();
  await kiosk.expectScreen('menu');
});

test('a pattern waits for its view, and then shows for its whole time', async ({ kiosk }) => {
  const held = [];
  await kiosk.page.route(`${SCREENS}.js`, (route) => void held.push(route));
  await kiosk.page.goto(`${kiosk.address}?game=memory-grid`, { waitUntil: 'commit' });
  await expect.poll(() => held.length).toBe(1);
  await kiosk.wait(2000);
  await held[0].continue();
  await kiosk.expectState('reveal');
  await kiosk.wait(1199);
  await kiosk.expectState('reveal');
  await kiosk.wait(1);
  await kiosk.expectState('input');
});

test('a game whose view cannot load does not start, and keeps its save', async ({ kiosk }) => {
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await kiosk.expectSave({ run: { level: 2 } });
  await kiosk.page.route(SCREENS, (route) => route.fulfill({ status: 404 }));
  await kiosk.page.reload();
  await expect(notice(kiosk)).toBeVisible();

  await kiosk.page.unroute(SCREENS);
  await kiosk.reopen('game=memory-grid');
  await kiosk.expectState('paused');
});

test('a kiosk at rest fetches them by itself, and then plays with its host away', async ({
  kiosk,
}) => {
  await kiosk.open();
  const fetched = ['js', 'css'].map((kind) => kiosk.page.waitForResponse(`${SCREENS}.${kind}`));
  await kiosk.page.clock.fastForward(30_000);
  for (const response of fetched) await (await response).finished();
  await kiosk.page.route('**', (route) => route.abort());
  await kiosk.wake();
  await kiosk.press(/Memory Grid/);
  await kiosk.winRound();
});

/** A real kiosk and the real dashboard, run from its staff page. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monthAfter } from '../../src/scores/month-report.ts';
import { posting } from '../dashboard/support/results.ts';
import { STAFF_PASSWORD, startDashboard } from '../support/dashboard.ts';
import { serve } from '../support/serve.ts';
import { sayIn } from '../support/words.ts';
import { axeViolations } from './support/audits.ts';
import { Kiosk } from './support/kiosk.ts';
import { PIN, openStaff } from './support/results.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ mode: 'serial' });

let dataDir, dashboard, desk;

test.beforeAll(async ({ browser }) => {
  dataDir = mkdtempSync(join(tmpdir(), 'gridlight-dashboard-'));
  dashboard = await startDashboard({ dataDir });
  desk = await browser.newPage({ httpCredentials: { username: 'ana', password: STAFF_PASSWORD } });
  await desk.goto(`${dashboard.address}staff/`);
});

test.afterAll(async () => {
  await desk.close();
  await dashboard.stop();
  rmSync(dataDir, { recursive: true });
});

const click = (name, within = desk) => within.getByRole('button', { name, exact: true }).click();
const rowOf = (name) => desk.getByRole('row').filter({ hasText: name });
const dialog = () => desk.getByRole('dialog');

async function look(name, page = desk) {
  const folder = process.env.GRIDLIGHT_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `desk-${name}.png`), fullPage: true });
  if (page === desk) expect(await axeViolations(desk)).toEqual([]);
}

async function addKiosk(name) {
  await click('Add a kiosk');
  await dialog().getByLabel('Name').fill(name);
  await desk.keyboard.press('Enter');
  const token = await desk.locator('[data-token]').innerText();
  await desk.keyboard.press('Escape');
  await look('token');
  await click('I have copied it');
  await expect(desk.locator('body')).not.toContainText(token);
  return token;
}

test('a kiosk is added, watched, set up, outranked, put back and revoked', async ({ page }) => {
  await look('empty');
  const dashboardToken = await addKiosk('Hall');
  const host = await serve();
  try {
    const file = { dashboard: dashboard.address, dashboardToken, staffPin: PIN, managed: true };
    const values = { ...file, title: 'From the file', openingHours: 'sometimes' };
    writeFileSync(join(host.dataDir, 'gridlight.json'), JSON.stringify(values));
    const kiosk = await Kiosk.on(page, host.address);
    await page.clock.setSystemTime(Date.now());
    await kiosk.open();
    await expect(rowOf('Hall')).toContainText(/Idle.*Settings: Line 1: .*openingHours/s);
    await kiosk.wake();
    await expect(rowOf('Hall')).toContainText('In use');

    await click('Settings');
    const text = desk.getByRole('textbox');
    await text.fill('{\n  "title": "From the desk",\n  "staffPin": "1111"\n}');
    await click('Save');
    await expect(desk.locator('[data-outcome]')).toContainText(
      /Line 3: "staffPin" can be set only/,
    );
    await look('refused');
    await text.fill('{\n  // For the spring\n  "title": "From the desk"\n}');
    await desk.getByLabel('Add a setting…').selectOption('volume');
    await expect(text).toHaveValue(/spring.*"volume": 70/s);
    // An edit outlasts a look at another section.
    for (const name of ['Log', 'Settings', 'Save']) await click(name);
    await expect(desk.locator('[data-applied]')).toContainText('Version 1 comes with its next');

    /** Lets the kiosk's time pass, with a touch or without, until a text shows. */
    const until = (target, wanted, isTouched = false) =>
      expect
        .poll(
          async () => {
            if (isTouched) await page.keyboard.press('Shift');
            // In longer jumps a check-in would time out before a slow disk had answered.
            await page.clock.fastForward(2000);
            return target.innerText();
          },
          { timeout: 180_000, intervals: [200] },
        )
        .toContain(wanted);
    await until(desk.locator('[data-applied]'), 'applies once nobody is playing', true);
    await expect(kiosk.screen).toContainText('From the file');
    await until(page.locator('body'), 'From the desk');
    await expect(desk.locator('[data-applied] td')).toHaveText('Version 1');

    await page.route(`${dashboard.address}**`, (route) => route.abort());
    await kiosk.reopen();
    await expect(kiosk.screen).toContainText('From the desk');
    await page.unrouteAll();

    await openStaff(kiosk);
    for (const name of ['Kiosk', 'Volume −']) await kiosk.press(name);
    await expect(page.getByRole('group', { name: 'Title' })).toContainText('From the dashboard');
    await expect(kiosk.screen).toContainText('Changed. The dashboard says: 70');
    await look('outranked', page);
    await kiosk.press('Close');
    await kiosk.written();
    await kiosk.reopen();
    await expect(desk.locator('[data-applied]')).toContainText('its staff screen: volume');
    await look('settings');

    await click('Go back to 0');
    await expect(text).toHaveValue('');
    await until(page.locator('body'), 'From the file');
  } finally {
    await host.stop();
  }

  await click('Kiosks');
  await click('Rename', rowOf('Hall'));
  await dialog().getByLabel('Name').fill('<b>Lobby</b>');
  await click('Rename', dialog());
  await click('Revoke', rowOf('<b>Lobby</b>'));
  await look('revoke');
  await click('Revoke', dialog());
  await expect(rowOf('Lobby')).toContainText('Token revoked');
  await click('Log');
  await expect(desk.locator('[data-log] tr')).toHaveText([
    /<b>Lobby<\/b> was revoked\s*ana, 127.0.0.1/,
    /Hall was renamed/,
    /version 2: back to version 0/,
    /version 1: All kiosks \(title, volume\)/,
    /Hall was added/,
  ]);
  await look('log');
});

test('a taken name is refused in place, and the month prints on one page', async () => {
  await click('Kiosks');
  const month = new Date().toISOString().slice(0, 7);
  const states = { 'East wing': 'inUse', Café: 'idle', Garden: 'closed' };
  for (const [nth, [name, state]] of Object.entries(states).entries()) {
    const days = [`${monthAfter(month, -1)}-02`, `${month}-01`];
    const usage = days.flatMap((day, later) =>
      [10, 11, 13, 14, 15].map((hour) => {
        const visits = 40 + ((hour * 7 + nth) % 23) + 9 * later;
        return { day, hour, visits, games: 2 * visits, playMs: 0 };
      }),
    );
    const details = days.map((day, later) => {
      const visits = usage
        .filter((one) => one.day === day)
        .reduce((sum, one) => sum + one.visits, 0);
      const languages = { 'language en': visits - 70, 'language es': 45, 'language zh': 25 };
      const games = { begun: 2 * visits, finished: visits + 120, matches: 30 + 8 * later };
      const counts = { ...languages, ...games, [`stay ${95 + 15 * later}`]: visits };
      return { day, id: `${nth}`.repeat(16), counts };
    });
    const storageProblem = nth === 1 ? { message: 'The disk is full.' } : undefined;
    const health = { state, storageProblem, settingsProblems: [], openingHours: null };
    const body = { sentAt: Date.now(), version: '1.0.0', faults: [], usage, details };
    const sent = posting(await addKiosk(name), { ...body, health: { ...health, timeZone: 'UTC' } });
    await fetch(`${dashboard.address}api/v1/check-in`, sent);
  }
  await click('Add a kiosk');
  await dialog().getByLabel('Name').fill('Garden');
  await click('Add', dialog());
  await expect(dialog()).toContainText('There is already a kiosk "Garden".');
  await desk.keyboard.press('Escape');
  await expect(rowOf('Garden')).toContainText('Closed');
  await expect(desk.locator('tbody tr').first()).toContainText(/Café.*Storage: The disk is full/s);
  await look('kiosks');

  await click('Month');
  await expect(desk.locator('[data-figure="matches"] td')).toHaveText(['114', '90', '+27%']);
  await look('month');
  await desk.getByRole('combobox').selectOption('Garden');
  await expect(desk.locator('[data-figure="stay"] td')).toHaveText(['1:50', '1:35', '+16%']);
  const [download] = await Promise.all([desk.waitForEvent('download'), click('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Garden,Matches,,38,30');

  await desk.emulateMedia({ media: 'print' });
  await expect(desk.getByRole('button')).toHaveCount(0);
  await expect(desk.locator('[data-figure="visits"] th')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await look('printed');
  expect(String(await desk.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await desk.emulateMedia({ media: null });
});

test('on a phone, in a long language and in Arabic, nothing lies off to the side', async () => {
  const wide = desk.viewportSize();
  await desk.setViewportSize({ width: 360, height: 740 });
  for (const lang of ['de', 'ar']) {
    const say = sayIn(lang);
    await desk.goto(`${dashboard.address}staff/?lang=${lang}`);
    const shown = {
      kiosks: '[data-problem="storage"]',
      settings: '[data-applied]',
      report: '[data-report]',
      usage: 'figure',
      log: '[data-log]',
    };
    for (const [section, content] of Object.entries(shown)) {
      await click(say(`dashboard.sections.${section}`), desk.locator('nav'));
      await desk.locator(content).first().waitFor();
      const outside = await desk.locator('main *').evaluateAll((all) =>
        all.flatMap((one) => {
          const { left, right } = one.getBoundingClientRect();
          return left < 0 || right > innerWidth ? one.textContent : [];
        }),
      );
      expect(outside, `${section} in ${lang}`).toEqual([]);
      await look(`phone-${lang}-${section}`);
    }
  }
  await desk.setViewportSize(wide);
});

test('a kiosk with no dashboard has the same report, as a page and as CSV', async ({
  kiosk,
  page,
}) => {
  await kiosk.useSettings({ title: '<i>Brain</i>' }, { staffPin: PIN });
  await kiosk.openMenu();
  await kiosk.press(/Memory Grid/);
  await kiosk.wait(4000);
  await kiosk.press('Menu');
  await kiosk.wait(200_000);
  await kiosk.expectScreen('attract');
  await openStaff(kiosk);
  for (const name of ['Usage', 'Month']) await kiosk.press(name);
  await expect(page.locator('[data-figure="abandoned"] td')).toHaveText(['1', '0', '–']);
  await expect(page.locator('[data-visits-by="language"]')).toContainText('English');
  await look('kiosk-month', page);

  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), kiosk.press(name)]);
    await file.saveAs(join(dataDir, file.suggestedFilename()));
    return join(dataDir, file.suggestedFilename());
  };
  expect(readFileSync(await saved('Export CSV'), 'utf8')).toContain('</i>,Games abandoned,,1,0');
  await desk.goto(`file://${await saved('Save to print')}`);
  await expect(desk.getByRole('heading')).toHaveText('<i>Brain</i> · January 1970');
  await expect(desk.locator('[data-visits-by="hour"]')).toContainText('01:00–02:00');
  await look('kiosk-page');
});

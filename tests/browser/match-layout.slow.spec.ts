/** Every screen of a match, held to what the others are. */
import { createSay } from '../../src/locales/say.ts';
import { SHIPPED } from '../../src/locales/tags.ts';
import { sayIn } from '../support/words.ts';
import { axeViolations, layoutFaults } from './support/audits.ts';
import { Match, REST_MS, minesAt } from './support/match.ts';
import { PSEUDO, PSEUDO_CATALOGUE } from './support/pseudo.ts';
import { expect, test } from './support/test.ts';

const SEED = 7;

/** `seats` is how many each game has room for: Memory Grid, then Minesweeper. */
const TOURS = [
  { width: 1920, height: 1080, seating: 'table', lang: 'en', seats: [4, 4], axe: true },
  { width: 1920, height: 1080, seating: 'wall', lang: PSEUDO, seats: [4, 4], large: true },
  { width: 1280, height: 720, seating: 'table', lang: PSEUDO, seats: [4, 2] },
  {
    width: 1280,
    height: 720,
    seating: 'wall',
    lang: 'ar',
    seats: [4, 2],
    theme: 'light',
    axe: true,
  },
  { width: 1080, height: 1920, seating: 'wall', lang: 'zh', seats: [2, 2], reach: 'low' },
  { width: 800, height: 480, seating: 'wall', lang: 'en', seats: [2, 0], large: true },
  { width: 480, height: 800, seating: 'table', lang: 'de', seats: [2, 0] },
];

/** Runs in the page: a cell that is too small, or that its seat cuts off. */
function cellFaults(): string[] {
  return [...document.querySelectorAll('[data-seat] [role="gridcell"]')].flatMap((cell) => {
    const [box, seat] = [cell, cell.closest('[data-seat]')].map((one) =>
      one.getBoundingClientRect(),
    );
    if (box.width < 43.95) return `a cell is ${box.width} px wide`;
    const isInside =
      box.left >= seat.left &&
      box.top >= seat.top &&
      box.right <= seat.right &&
      box.bottom <= seat.bottom;
    return isInside ? [] : 'a cell is cut off';
  });
}

for (const plan of TOURS) {
  const { width, height, seating, lang, seats, theme = 'dark', reach = 'full' } = plan;
  const title = `match-${width}x${height}-${seating}-${lang}`;
  const say = lang === PSEUDO ? createSay(lang, PSEUDO_CATALOGUE) : sayIn(lang);

  test.describe(() => {
    test.use({ viewport: { width, height } });

    test(`every screen of a match fits at ${title}`, async ({ kiosk, page }) => {
      const match = new Match(kiosk);
      const see = async (name: string) => {
        await kiosk.laidOut();
        await kiosk.wait(17);
        // The podium rises in real time, which the page's clock does not move.
        await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
        const folder = process.env.GRIDLIGHT_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${title}-${name}.png` });
        expect.soft(await page.evaluate(layoutFaults, 44), name).toEqual([]);
        expect.soft([...new Set(await page.evaluate(cellFaults))], name).toEqual([]);
        if (plan.axe) expect.soft(await axeViolations(page), name).toEqual([]);
      };
      const together = kiosk.button(say('menu.together'));
      const hasPicker = !['en', 'zh'].includes(lang);
      const languages = hasPicker ? [...SHIPPED, PSEUDO] : ['en', 'zh'];
      await page.route(`**/exhibit/locales/${PSEUDO}.json`, (route) =>
        route.fulfill({ json: PSEUDO_CATALOGUE }),
      );
      await kiosk.useSettings({ players: 4, seating, theme, reach, languages });
      await kiosk.open(`lang=${lang}&seed=${SEED}`);
      await kiosk.wait(2100);
      await see('attract');
      await kiosk.wake();
      if (plan.large) {
        for (const name of ['title', 'largeText']) await kiosk.press(say(`access.${name}`));
        await kiosk.wait(500);
        await kiosk.press(say('access.done'));
      }
      await see('menu');
      await expect(together).toHaveCount(seats.filter(Boolean).length);

      await kiosk.tap(together.first());
      await kiosk.wait(500);
      await expect(match.seats).toHaveCount(seats[0]);
      await page.keyboard.press('Space');
      await see('waiting');
      if (hasPicker) {
        await match.press(1, say('language.pick'));
        await see('languages');
        await kiosk.tap(match.seat(1).locator('[aria-pressed="true"]'));
        await kiosk.wait(500);
      }
      await match.join(...[1, 2, 3].slice(0, seats[0] - 1));
      await see('countdown');
      await kiosk.wait(5000);
      for (let round = 0; round < 6; round++) {
        await match.playRound(round % 3 ? 1 : 0);
        await kiosk.wait(REST_MS);
      }
      await see('reveal');
      const { lit, unlit } = await match.memorise();
      await match.tap(1, ...lit[1].slice(0, 4));
      await match.tap(0, ...lit[0]);
      if (seats[0] > 2) await match.tap(2, lit[2][0], unlit[2][0]);
      await kiosk.wait(600);
      await see('round');
      await match.press(1, say('leaving.leave'));
      await see('leave');
      await match.press(1, say('leaving.stay'));
      await kiosk.setHidden(true);
      await kiosk.setHidden(false);
      await see('paused');
      await match.press(0, say('common.resume'));
      await kiosk.wait(14_400);
      await see('answer');
      await kiosk.wait(REST_MS);
      await see('podium');

      if (!seats[1]) return;
      await kiosk.press(say('common.menu'));
      await kiosk.wait(500);
      await kiosk.tap(together.last());
      await kiosk.wait(500);
      await expect(match.seats).toHaveCount(seats[1]);
      await match.join(...Array(seats[1]).keys());
      await kiosk.wait(5000);
      await match.digDownTo(20, SEED, 1);
      await match.tap(0, minesAt(SEED, 0)[0]);
      await kiosk.wait(1000);
      await see('mines');
      await kiosk.wait(30_000);
      await match.digDownTo(5, SEED, 1);
      await kiosk.wait(11_000);
      await see('mines-idle');
    });
  });
}

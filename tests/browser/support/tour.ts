import { ANIMALS, COLOURS } from '../../../machines/scores/entries.ts';
import { createSay } from '../../../src/locales/say.ts';
import { SHIPPED } from '../../../src/locales/tags.ts';
import { sayIn } from '../../support/words.ts';
import type { Kiosk } from './kiosk.ts';
import { PSEUDO, PSEUDO_CATALOGUE } from './pseudo.ts';
import { addRanks, addRecords, result } from './results.ts';
import { minesFor } from './seeded.ts';

const RESULTS = Array.from({ length: 20 }, (_, nth) =>
  result(nth, {
    score: 10 * (44 - 4 * nth),
    signature: nth % 3 === 2 ? undefined : { colour: COLOURS[nth % 6], animal: ANIMALS[nth % 5] },
    ...(nth >= 10 && { game: 'minesweeper', category: 'no-guess/beginner', score: 8350 * nth }),
  }),
);

/** The page's clock starts in January 1970, so these fill that month's report and the one before. */
const BUSY_DAYS = ['1969-12-20', '1970-01-20'].map((day, later) => {
  const visits = 2100 + 900 * later;
  const counts = {
    ...Object.fromEntries(SHIPPED.map((tag) => [`language ${tag}`, visits / 2])),
    ...{
      begun: 10 * visits,
      finished: 6 * visits,
      matches: visits,
      [`stay ${95 + 15 * later}`]: 9,
    },
  };
  const hours = [10, 11, 13, 14, 15].map((hour) => [
    hour,
    { visits, games: 2 * visits, playMs: 0 },
  ]);
  return {
    version: 1,
    day,
    hours: Object.fromEntries(hours),
    details: { ['a'.repeat(16)]: counts },
  };
});

/** A venue's own, which with the shipped ones make a dozen. */
const ADDED = [PSEUDO, 'pt-BR', 'nl', 'pl', 'id'];

/** Walks through every screen that a visitor can see, and calls `look` at each. */
export async function tour(
  kiosk: Kiosk,
  { lang, options = [], screenInches = null, low = false, visitorOnly = false },
  look: (name: string) => Promise<void>,
) {
  const say = lang === PSEUDO ? createSay(lang, PSEUDO_CATALOGUE) : sayIn(lang);
  // English and Chinese are toured with the default pair, and any other among a dozen.
  const hasPicker = !['en', 'zh'].includes(lang);
  const venue = {
    screenInches,
    ...(low && { reach: 'low' }),
    ...(hasPicker && { languages: [...SHIPPED, ...ADDED] }),
  };
  for (const tag of hasPicker ? ADDED : []) {
    await kiosk.page.route(`**/exhibit/locales/${tag}.json`, (route) =>
      route.fulfill({ json: tag === PSEUDO ? PSEUDO_CATALOGUE : {} }),
    );
  }
  const see = async (name: string, afterMs = 17) => {
    await kiosk.wait(afterMs);
    await look(name);
  };

  const choose = async () => {
    if (options.length === 0) return;
    for (const name of ['title', ...options]) await kiosk.press(say(`access.${name}`));
    // Choosing takes time. Without any, a tap where Access used to be is half of a double tap.
    await kiosk.wait(500);
    await kiosk.press(say('access.done'));
  };
  const openGame = async (query) => {
    await kiosk.open(query);
    await choose();
  };
  const listed = () => kiosk.page.locator('[data-entry]').first().waitFor();
  const marked = (mark: string) => kiosk.page.locator(`[data-mark="${mark}"]`).first().waitFor();

  await kiosk.useSettings(venue);
  await openGame(`lang=${lang}&game=minesweeper&width=9&height=9&mines=80`);
  await see('problem');
  await kiosk.useSettings(
    { ...(!visitorOnly && { dashboard: `${kiosk.address}away/` }), ...venue },
    { staffPin: '0123' },
    [{ line: 3, message: '“volum” is not a setting. Did you mean “volume”?' }],
  );
  await kiosk.open(`lang=${lang}`);
  await addRanks(kiosk.page, RESULTS);
  await kiosk.reopen(`lang=${lang}`);
  await kiosk.page.locator('[data-todays-best]').first().waitFor();
  await see('attract', 2100);
  await kiosk.wake();
  await choose();
  await see('menu');
  await kiosk.press(say('access.title'));
  await see('access');
  await kiosk.press(say('access.done'));
  if (hasPicker) {
    await kiosk.press(say('language.pick'));
    await see('languages');
    await kiosk.press(say('common.cancel'));
  }
  await kiosk.press(say('scores.topScores'));
  await listed();
  await see('scores');
  await kiosk.press(say('menu.title.minesweeper'));
  await see('scores-minesweeper');
  await kiosk.press(say('scores.back'));
  await kiosk.page.clock.fastForward(90_000);
  await see('warning');
  await kiosk.wake();

  if (!visitorOnly) {
    await addRecords(kiosk.page, ['days'], BUSY_DAYS);
    await kiosk.hold(kiosk.page.locator('h1'), 3000);
    await kiosk.enterPin('9999', say('staff.ok'));
    await kiosk.page.getByRole('timer').waitFor();
    await see('staff-pin');
    await kiosk.wait(1000);
    await kiosk.enterPin('0123', say('staff.ok'));
    await kiosk.press(say('staff.off'));
    await see('staff-play');
    await kiosk.press(say('staff.pages.kiosk'));
    await kiosk.press(`${say('staff.opens')} +`);
    await see('staff-kiosk');
    for (const name of ['test', 'health', 'data', 'usage', 'dashboard', 'scores']) {
      await kiosk.press(say(`staff.pages.${name}`));
      await see(`staff-${name}`);
      if (name !== 'usage') continue;
      await kiosk.press(say('dashboard.sections.report'));
      await see('staff-month');
    }
    await kiosk.press(say('menu.title.minesweeper'));
    await listed();
    await see('staff-scores-minesweeper');
  }
  await kiosk.openMenu(`lang=${lang}`);
  await choose();
  await addRanks(kiosk.page, RESULTS);

  await kiosk.press(new RegExp(say('menu.title.memory-grid')));
  for (let level = 1; level < 6; level++) await kiosk.winRound();
  await see('memory-reveal');
  const { pattern } = await kiosk.memorise();
  await kiosk.tapCells(...pattern.slice(0, 2));
  await see('memory-input', 120);
  await kiosk.tapCells(...pattern.slice(2));
  await see('memory-correct', 400);
  await kiosk.wait(300);
  await kiosk.loseRound();
  await kiosk.page.locator('[data-place]').waitFor();
  await see('memory-placed', 400);
  await kiosk.press(say('howItWorks.title'));
  await kiosk.page.locator('[data-overview] [data-without]').waitFor();
  await see('memory-explained', 400);
  await kiosk.press(say('howItWorks.title'));
  await kiosk.press(say('scores.sign'));
  await see('sign-colour');
  await kiosk.press(say('scores.colours.purple'));
  await see('sign-animal');
  await kiosk.press(say('scores.animals.squirrel'));
  await listed();
  await see('sign-table');
  await kiosk.press(say('scores.done'));
  await kiosk.page.keyboard.press('Enter');
  await kiosk.winRound();
  const round = await kiosk.memorise();
  await kiosk.press(say('common.pause'));
  await see('memory-paused');
  await kiosk.press(say('memory-grid.restart'));
  await see('memory-confirm');
  await kiosk.press(say('memory-grid.keepGoing'));
  await kiosk.press(say('common.menu'));
  await see('leave');
  await kiosk.press(say('leaving.stay'));
  await kiosk.frame();
  await kiosk.tapCells(round.pattern[0], round.unlit[3]);
  await see('memory-wrong', 120);
  await see('memory-gameover', 900);
  await kiosk.page.keyboard.press('ArrowRight');
  await see('memory-gameover-keys');

  const hits = Array(11).fill(true);
  await kiosk.replaceSave('memory-grid', {
    version: 2,
    mode: 'adaptive',
    hits,
    revealPauses: 0,
    rankable: true,
  });
  await kiosk.reopen(`lang=${lang}`);
  await choose();
  await kiosk.press(say('memory-grid.modes.classic'));
  await see('adaptive-switch');
  await kiosk.press(say('memory-grid.keepGoing'));
  await see('adaptive-reveal');
  await kiosk.missRound();
  await kiosk.page.locator('[data-place]').waitFor();
  await see('adaptive-summary');

  const hidden = await minesFor('beginner', 7, 40);
  await openGame(`lang=${lang}&game=minesweeper&seed=7`);
  await see('mines-ready');
  await kiosk.press(say('minesweeper.learn'));
  await see('lesson-start');
  await kiosk.tapCells(10);
  await see('lesson-numbers', 800);
  await kiosk.press(say('minesweeper.lesson.next'));
  await marked('mine');
  await see('lesson-step');
  await kiosk.press(say('minesweeper.lesson.leave'));
  await kiosk.tapCells(40);
  await kiosk.expectState('playing');
  await kiosk.hold(kiosk.cell(hidden[0]));
  await kiosk.hold(kiosk.cell(hidden[3]));
  await kiosk.settle();
  await see('mines-playing');
  await kiosk.press(say('minesweeper.flag'));
  const safe = async () => (await kiosk.cellsThatAre('new')).filter((at) => !hidden.includes(at));
  const [wronglyFlagged] = await safe();
  await kiosk.tapCells(wronglyFlagged);
  await see('mines-flagging', 400);
  await kiosk.press(say('howItWorks.title'));
  await kiosk.page.locator('[data-overview] [data-without]').waitFor();
  await see('mines-explained');
  await kiosk.press(say('common.pause'));
  await see('mines-paused');
  await kiosk.press(say('common.resume'));
  await kiosk.press(say('howItWorks.title'));
  await kiosk.press(say('minesweeper.dig'));
  await kiosk.frame();
  await kiosk.tapCells(hidden[5]);
  await see('mines-exploding', 200);
  await kiosk.wait(1000);
  await marked('clue');
  await see('mines-lost');
  await kiosk.press(say('minesweeper.replay'));
  await kiosk.press(say('minesweeper.replay.forward'));
  await kiosk.press(say('minesweeper.replay.odds'));
  await marked('safe');
  await see('mines-replay', 800);

  // The longest sentence of all: a pair of clues, as the first of several steps.
  await openGame(`lang=${lang}&game=minesweeper&board=.*.*.-.....-.....`);
  await kiosk.tapCells(12);
  await kiosk.press(say('minesweeper.hint'));
  await marked('clue');
  await see('mines-hint', 800);
  await kiosk.press(say('minesweeper.hint'));
  await see('mines-hint-answer');

  await openGame(`lang=${lang}&game=minesweeper&seed=7`);
  await kiosk.tapCells(40);
  await kiosk.expectState('playing');
  await kiosk.page.clock.fastForward(23_400);
  for (let left = await safe(); left.length > 0; left = await safe()) await kiosk.tapCells(left[0]);
  await kiosk.page
    .getByText(say('minesweeper.teaching.needed.single'))
    .or(kiosk.page.getByText(say('minesweeper.teaching.needed.pair')))
    .waitFor();
  await see('mines-won', 600);
  await kiosk.press(say('minesweeper.board'));
  await see('mines-presets');
  await kiosk.press(say('minesweeper.custom'));
  await kiosk.fingers.tap(kiosk.button('+20'));
  await see('mines-custom');
  await kiosk.press(say('common.cancel'));
  await kiosk.press(new RegExp(say('minesweeper.presets.expert')));
  await see('mines-expert-ready');
  await kiosk.tapCells(255);
  await kiosk.expectState('playing');
  await kiosk.settle();
  await see('mines-expert');
  await kiosk.press(say('board.zoomIn'));
  await kiosk.press(say('board.zoomIn'));
  await see('mines-zoomed');
}

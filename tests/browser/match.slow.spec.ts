/** Whole matches on the page. Between them they take every transition of a match's charts. */
import { loadMachines } from '../../scripts/charts/plugin.ts';
import { transitionName, transitionsOf } from '../../src/diagram/structure.ts';
import { Fingers } from './support/fingers.ts';
import { Kiosk } from './support/kiosk.ts';
import { Match, REST_MS, minesAt } from './support/match.ts';
import { expect, test } from './support/test.ts';

const BEYOND_VISITORS = {
  'move [isHoldOver]': 'a tap must come between a delay’s end and its timer',
  'join [isDropDue]': 'so must this touch',
};

const SEED = 7;
const WIDE = { width: 1920, height: 1080 };
const open = (kiosk, query) => kiosk.open(`inspect=console&seed=${SEED}&${query}`);

const VISITS = {
  async 'nothing done at one seat cancels a press at another'(match, kiosk) {
    await kiosk.useSettings({ seating: 'table', touchDebounceMs: 30 });
    await open(kiosk, 'game=minesweeper&players=4');
    const { fingers } = kiosk;
    const [mine] = minesAt(SEED, 2);
    const [safe] = await match.safeCells(SEED, 3);
    const tap = async (target) => (await fingers.tap(target), kiosk.wait(30));

    // A hold at one seat, whose contact drops out while the others tap boards and buttons.
    const onButton = await fingers.press(match.button(3, 'Flag'));
    const holding = await fingers.press(match.cell(2, mine));
    await kiosk.wait(100);
    await fingers.lift(holding);
    const elsewhere = await fingers.press(match.cell(0, minesAt(SEED, 0)[0]));
    const again = await fingers.press(match.cell(2, mine));
    await fingers.lift(elsewhere);
    await tap(match.button(1, 'Leave'));
    await kiosk.wait(400);
    await fingers.lift(again, onButton);
    await kiosk.wait(30);
    await tap(match.cell(3, safe));

    await match.expectStates('frozen', 'playing', 'playing', 'playing');
    expect(await match.cellsThatAre(2, 'flag')).toEqual([mine]);
    expect(await match.cellsThatAre(3, 'flag')).toEqual([safe]);
    await expect(match.seat(1).getByRole('dialog')).toHaveCount(1);
    await kiosk.wait(5000);
    await expect(kiosk.page.getByRole('dialog')).toHaveCount(0);
    await match.expectStates('playing', 'playing', 'playing', 'playing');
  },

  async 'leaving frees one seat, and the last to leave ends the match'(match, kiosk) {
    await open(kiosk, 'game=memory-grid&players=3');
    const leave = async (seat) => {
      await match.press(seat, 'Leave');
      await kiosk.tap(match.seat(seat).getByRole('dialog').getByRole('button', { name: 'Leave' }));
      await kiosk.wait(500);
    };
    await match.press(0, 'Leave');
    await match.press(0, 'Keep going');
    await leave(1);
    await match.join(1);
    await expect(match.seat(1)).toContainText('You play from the next round');
    await leave(0);
    await leave(2);
    await match.expectPhase('playing');
    await kiosk.wait(REST_MS);
    await expect(match.seat(1).getByRole('gridcell')).toHaveCount(16);
    await leave(1);
    await kiosk.expectScreen('menu');
  },

  async 'an untouched seat drops out while another plays, and an empty room resets'(match, kiosk) {
    await open(kiosk, 'game=minesweeper&players=3');
    await kiosk.wait(20_000);
    await match.tap(0, (await match.safeCells(SEED, 0))[0]);
    await kiosk.wait(20_000);
    // The question takes this touch, and no cell does.
    await kiosk.tap(match.seat(1).getByText('Still there?'));
    await kiosk.wait(5000);
    expect(await match.cellsThatAre(1, 'new')).toHaveLength(81 - (await match.scores())[1]);
    await expect(match.button(2, 'Touch to join')).toBeVisible();
    await kiosk.wait(135_000);
    await match.expectPhase('over');
    expect(await match.winners()).toEqual([1]);
    await kiosk.wait(61_000);
    await kiosk.expectScreen('attract');
  },

  async 'a hidden page pauses a countdown or a round, and any player resumes'(match, kiosk) {
    await kiosk.useSettings({ players: 3, languages: ['en', 'zh', 'es'] });
    await open(kiosk, '');
    await kiosk.wake();
    await kiosk.tap(kiosk.button('Play together').first());
    await kiosk.wait(500);
    await kiosk.setAccess('Relaxed pace', 'Relaxed pace');
    const hide = async () => {
      await kiosk.setHidden(true);
      await kiosk.wait(60_000);
      await kiosk.setHidden(false);
    };
    await match.press(2, 'Language');
    await match.press(2, 'Español');
    await match.join(0, 1);
    await match.press(0, 'Leave');
    await match.join(0);
    await hide();
    await match.press(1, 'Leave');
    await expect(match.seat(0)).toContainText('Waiting for another player');
    await match.join(1, 2);
    await expect(match.seat(2)).toContainText('Prepárate');
    await hide();
    await match.expectPhase('joining');
    await match.press(0, 'Resume');
    await kiosk.wait(5000);

    const { lit } = await match.memorise();
    await match.tap(0, lit[0][0]);
    await hide();
    await match.expectStates('paused', 'paused', 'paused');
    await expect(kiosk.cells).toHaveCount(0);
    await match.press(1, 'Resume');
    await match.tap(0, ...lit[0].slice(1));
    expect(await match.scores()).toEqual([50, 0, 0]);
  },

  async 'two play at one keyboard, and S is not speech'(match, kiosk) {
    const { keyboard } = kiosk.page;
    await open(kiosk, '');
    await kiosk.wake();
    await kiosk.tap(kiosk.button('Play together').first());
    for (const key of ['s', 'Enter']) await keyboard.press(key);
    await expect(match.seat(0)).toContainText('W A S D');
    await kiosk.wait(5000);

    const KEYS = [
      ['w', 's', 'a', 'd', 'Space'],
      ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter'],
    ];
    const { lit } = await match.memorise();
    const presses = lit.map((cells, seat) => {
      const [up, , left, right, select] = KEYS[seat];
      const down = KEYS[seat][1];
      return cells.flatMap((cell) => [
        ...[up, up, left, left],
        ...Array(Math.floor(cell / 3)).fill(down),
        ...Array(cell % 3).fill(right),
        select,
      ]);
    });
    while (presses.flat().length > 0) {
      for (const key of presses.flatMap((keys) => keys.splice(0, 1))) await keyboard.press(key);
    }
    await match.expectStates('correct', 'correct');
    await expect(kiosk.page.locator('html.relaxed-pace')).toHaveCount(0);

    await kiosk.wait(REST_MS);
    for (let round = 1; round < 7; round++) {
      await match.playRound(1);
      await kiosk.wait(REST_MS);
    }
    expect(await match.winners()).toEqual([1]);
    await keyboard.press('Enter');
    await kiosk.wait(3000);
    await match.expectStates('reveal', 'reveal');
    for (const key of ['q', 'q']) await keyboard.press(key);
    await match.expectStates('reveal');
  },

  async 'fingers that clear two boards together share the win'(match, kiosk) {
    await open(kiosk, 'game=minesweeper&players=2');
    const [[left], [right]] = [
      await match.digDownTo(1, SEED, 0),
      await match.digDownTo(1, SEED, 1),
    ];
    // At the second seat the last cell goes by a chord.
    const around = (cell) =>
      [...Array(81).keys()].filter(
        (at) => Math.hypot((at % 9) - (cell % 9), Math.floor(at / 9) - Math.floor(cell / 9)) < 1.5,
      );
    const mines = minesAt(SEED, 1);
    const number = around(right).find(
      (at) => at !== right && !mines.includes(at) && around(at).some((one) => mines.includes(one)),
    );
    await match.press(1, 'Flag');
    await match.tap(1, ...around(number).filter((at) => mines.includes(at)));
    await match.tapTogether([
      [0, left],
      [1, number],
    ]);
    await expect.poll(() => match.winners()).toEqual([0, 1]);
    await kiosk.wait(REST_MS);
    await expect(match.seats).toContainText(['A shared win!', 'A shared win!']);
    for (const seat of [0, 1]) await match.press(seat, 'Leave');
    await kiosk.expectScreen('menu');
  },

  async 'a small screen has fewer seats, or says that it has none'(match, kiosk) {
    await kiosk.page.setViewportSize({ width: 800, height: 480 });
    await open(kiosk, 'game=memory-grid&players=4');
    await match.expectStates('reveal', 'reveal');
    await open(kiosk, 'game=minesweeper&players=2');
    await expect(kiosk.page.getByRole('alert')).toContainText('not enough room');
    await kiosk.page.setViewportSize(WIDE);
    await expect(match.seats).toHaveCount(2);
    await kiosk.page.keyboard.press('Escape');
    await kiosk.expectScreen('menu');
  },
};

test.use({ viewport: WIDE });

test('matches take every transition that a visitor can cause', async ({ kiosk, page }) => {
  const fired = new Set();
  page.on('console', (message) => fired.add(message.text().replace('transition ', '')));
  for (const [name, visit] of Object.entries(VISITS)) {
    await kiosk.useSettings({});
    await test.step(name, () => visit(new Match(kiosk), kiosk));
  }

  const machines = (await loadMachines()).filter(({ id }) => /^(match|seat)$|-race$/.test(id));
  const missed = machines
    .flatMap(transitionsOf)
    .map(transitionName)
    .filter((name) => !fired.has(name));
  expect(missed).toEqual(Object.keys(BEYOND_VISITORS).map((part) => expect.stringContaining(part)));
});

// The tests' own clock would give every event the same time, or else each a time of its own.
test('on the real clock, fingers that lift in one report of the panel tie', async ({
  page,
  address,
}) => {
  const kiosk = new Kiosk(page, await Fingers.on(page), address);
  const match = new Match(kiosk);
  await open(kiosk, 'game=minesweeper&players=2');
  const [[left], [right]] = [await match.digDownTo(1, SEED, 0), await match.digDownTo(1, SEED, 1)];
  await match.tapTogether([
    [0, left],
    [1, right],
  ]);
  await expect.poll(() => match.winners()).toEqual([0, 1]);
});

test('one player, or a screen too small for two, is offered no match', async ({ kiosk, page }) => {
  const together = kiosk.button('Play together');
  for (const [settings, count] of [
    [{}, 2],
    [{ players: 1 }, 0],
    [{ screenInches: 10 }, 1],
    [{ screenInches: 7 }, 0],
  ]) {
    await kiosk.useSettings(settings);
    await kiosk.openMenu();
    await expect(page.getByText('Tap a game to play')).toBeVisible();
    await expect(together).toHaveCount(count);
  }
});

test('a window that shrinks in mid-match keeps its players and their boards', async ({
  kiosk,
  page,
}) => {
  const match = new Match(kiosk);
  await kiosk.open('game=memory-grid&players=4');
  const { lit } = await match.memorise();
  await match.tap(3, lit[3][0]);
  await page.setViewportSize({ width: 1080, height: 1400 });
  await expect.poll(async () => (await match.seat(3).boundingBox()).x).toBeLessThan(1080);
  await kiosk.laidOut();
  await match.tap(3, ...lit[3].slice(1));
  expect(await match.scores()).toEqual([0, 0, 0, 50]);
});

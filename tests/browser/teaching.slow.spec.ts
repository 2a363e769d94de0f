import { PRESETS } from '../../machines/index.ts';
import { expect, test } from './support/test.ts';

const status = (kiosk) => kiosk.page.getByRole('status');

test('an expert game is won by following hints alone', async ({ kiosk, page }) => {
  await kiosk.open('game=minesweeper&preset=expert');
  await kiosk.tapCells(255);
  await kiosk.expectState('playing');

  // Hundreds of taps: from inside the page, as assistive technology makes them.
  const hints = await page.evaluate(async () => {
    const find = (selector) => [...document.querySelectorAll(selector)];
    const [game] = find('[data-game]');
    const changed = () =>
      new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    const press = async (name) => {
      find('button')
        .find((one) => one.textContent.trim() === name)
        ?.click();
      do await changed();
      while (game.textContent.includes('Thinking'));
    };
    let presses = 0;
    while (game.dataset.state === 'playing' && presses < 3000) {
      const [safe, mine] = ['safe', 'mine'].map((mark) =>
        find(`[data-cell="new"][data-mark="${mark}"]`).at(0),
      );
      if (safe || mine) {
        await press(safe ? 'Dig' : 'Flag');
        (safe ?? mine).click();
        await changed();
      } else {
        await press('Hint');
        presses++;
      }
    }
    return presses;
  });

  await kiosk.expectState('won');
  expect(hints).toBeGreaterThan(50);
  expect(await kiosk.cellsThatAre('flag')).toHaveLength(PRESETS.expert.mines);
  await expect(status(kiosk)).toContainText(/\d+ digs needed .*efficient.*Hardest step/s);
  await expect
    .poll(() => kiosk.stored('results'))
    .toMatchObject([{ category: 'no-guess/expert', outcome: 'won', ranked: false }]);
});

test('a hint says when only the mine count settles an ending', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper&board=..*.-..**-....-....');
  await kiosk.tapCells(12);
  await expect(async () => {
    await kiosk.page.keyboard.press('h');
    expect((await kiosk.marks()).safe).toEqual([3]);
  }).toPass({ intervals: [0] });
  await expect(status(kiosk)).toContainText('The mine count settles it');
});

test('a zoomed board pans to the best odds', async ({ kiosk, page }) => {
  const row = '.'.repeat(39);
  await kiosk.open(`game=minesweeper&board=${row}*-${row}.`);
  await kiosk.tapCells(0);
  for (const key of '+++h') await page.keyboard.press(key);
  await expect(status(kiosk)).toContainText('You have to guess');
  await expect(page.locator('[data-mark]').first()).toBeInViewport();
});

test('a wrong flag is shown up, in the visitor’s language', async ({ kiosk }) => {
  await kiosk.open('lang=zh&game=minesweeper&board=*....-*..**-.....-.....-.....');
  await kiosk.tapCells(20);
  for (const cell of [7, 8, 9]) await kiosk.hold(kiosk.cell(cell));
  await kiosk.press('提示');
  await expect(status(kiosk)).toContainText('有一面旗插错了');
  expect((await kiosk.marks()).safe).toBeUndefined();
  await kiosk.press('提示');
  await expect(status(kiosk)).toContainText('这面旗下没有雷');
  expect((await kiosk.marks()).safe).toContain(7);
});

test('each kind of loss gets its verdict on the board', async ({ kiosk }) => {
  const FIVE = '*....-*..**-.....-.....-.....';
  for (const [board, cells, words, marks] of [
    [FIVE, [20, 9], 'could be known. This 2 touches only 2', { clue: [14], mine: [8, 9] }],
    [FIVE, [20, 0], 'a guess, at 20% risk', { 20: [0], safe: expect.arrayContaining([7]) }],
    ['*.-..-..', [4, 0], 'you had to guess. That cell’s risk was 50%', { 50: [0] }],
  ]) {
    await kiosk.open(`game=minesweeper&board=${board}`);
    await kiosk.tapCells(...cells);
    await kiosk.wait(1200);
    await expect(status(kiosk)).toContainText(words);
    expect(await kiosk.marks()).toMatchObject(marks);
  }
});

test('without its worker, the game says so and still deals a classic board', async ({
  kiosk,
  page,
}) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  // A preset is dealt without the worker.
  await kiosk.open('game=minesweeper&width=9&height=9&mines=11');
  await kiosk.tapCells(40);
  await kiosk.press('Classic board');
  await kiosk.expectState('playing');
  await expect(kiosk.game).toContainText('9×9 · Classic');
});

test('the densest board of all is dealt with no guess needed', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper&width=50&height=50&mines=900');
  await kiosk.tapCells(1275);
  await kiosk.expectState('playing');
  await kiosk.press('Hint');
  await expect(status(kiosk)).toContainText('Look here');
});

import { minesFor } from './support/seeded.ts';
import { expect, test } from './support/test.ts';

const SMALL = 'game=minesweeper&board=*..*.-.....-.....';

test('from the menu, a visitor wins a round of one game and a board of the other', async ({
  kiosk,
}) => {
  await kiosk.openMenu('seed=7');
  await expect(kiosk.screen).toHaveAttribute('data-screen', 'menu');
  await kiosk.press(/Memory Grid/);
  await expect(kiosk.game).toHaveAttribute('data-game', 'memory-grid');
  await kiosk.winRound();
  await expect(kiosk.stat('score')).toHaveText('20');

  await kiosk.leaveGame();
  await kiosk.press(/Minesweeper/);
  await expect(kiosk.screen).toHaveAttribute('data-screen', 'game');
  await kiosk.tapCells(40);
  await kiosk.press('Flag');
  await kiosk.tapCells(...(await minesFor('beginner', 7, 40)));
  await kiosk.expectState('won');
  await kiosk.press('Play again');
  await kiosk.expectState('ready');
});

test('the page holds no pattern during input, and no covered mine', async ({ kiosk, page }) => {
  const distinctCells = () =>
    kiosk.cells.evaluateAll(
      (cells) =>
        new Set(
          cells.map((cell) => cell.outerHTML.replace(/tabindex=\S+|row \d+, column \d+/g, '')),
        ).size,
    );
  await kiosk.open('game=memory-grid');
  const { pattern, unlit } = await kiosk.memorise();
  await kiosk.frame();
  expect(await distinctCells()).toBe(1);
  expect(await kiosk.groundOf(pattern[0])).toBe(await kiosk.groundOf(unlit[0]));
  await expect(page.getByRole('status')).toContainText('2 tiles left');

  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  expect(await distinctCells()).toBe(2);
});

test('the countdown lies on the screen and shrinks for the length of the reveal', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('game=memory-grid');
  const track = page.locator('[data-countdown]');
  await expect(track).toBeInViewport({ ratio: 1 });
  const shares = await track.evaluate((element) => {
    const bar = element.firstElementChild;
    const [animation] = bar.getAnimations();
    return [0, 600, 1200].map((ms) => {
      animation.currentTime = ms;
      return Math.round((100 * bar.getBoundingClientRect().width) / element.clientWidth);
    });
  });
  expect(shares).toEqual([100, 50, 0]);
});

test('a tap bursts ten particles, in a colour of their own, gone in 370 ms', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('game=memory-grid');
  const { pattern } = await kiosk.memorise();
  await page.evaluate(() => {
    const { arc, resetTransform } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      resetTransform() {
        window.discs = 0;
        resetTransform.call(this);
      },
      arc(...args) {
        window.discs++;
        arc.apply(this, args);
      },
    });
  });
  const particles = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isVisible = data.some((red, at) => at % 4 === 0 && red > 140 && data[at + 1] > 230);
      return [window.discs, isVisible];
    });
  await kiosk.tapCells(pattern[0]);
  await kiosk.wait(100);
  expect(await particles()).toEqual([10, true]);
  await kiosk.wait(310);
  expect(await particles()).toEqual([0, false]);
});

test('the restart button asks first during a run, but not after it', async ({ kiosk, page }) => {
  await kiosk.open('game=memory-grid');
  await kiosk.winRound();
  await kiosk.press('Restart');
  await kiosk.press('Keep going');
  await expect(kiosk.stat('level')).toHaveText('2');
  await kiosk.press('Restart');
  await kiosk.fingers.tap(page.getByRole('dialog').getByRole('button', { name: 'Restart' }));
  await expect(kiosk.stat('score')).toHaveText('0');
  await kiosk.loseRound();
  await kiosk.press('Restart');
  await kiosk.expectState('reveal');
  await expect(kiosk.stat('best')).toHaveText('20');
});

test('a mouse lightens tiles, opens with the left button and flags with the right', async ({
  kiosk,
}) => {
  await kiosk.open('game=memory-grid');
  const { pattern } = await kiosk.memorise();
  await kiosk.cell(pattern[0]).hover();
  await kiosk.frame();
  expect((await kiosk.groundOf(pattern[0])) > (await kiosk.groundOf(pattern[1]))).toBe(true);
  for (const tile of pattern) await kiosk.cell(tile).click();
  await kiosk.expectState('correct');

  await kiosk.open(SMALL);
  await kiosk.cell(1).click();
  await kiosk.cell(0).click({ button: 'right' });
  await kiosk.cell(1).click();
  expect(await kiosk.rows()).toEqual(['F11##', '111##', '#####']);
});

test('a keyboard alone plays both games', async ({ kiosk, page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const goTo = (tile) => [
    ...['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft'],
    ...Array(tile % 3).fill('ArrowRight'),
    ...Array(Math.floor(tile / 3)).fill('ArrowDown'),
  ];
  await kiosk.open();
  await type('Enter');
  await kiosk.expectScreen('menu');
  await type('Enter');
  const { pattern, unlit } = await kiosk.memorise();
  await type(...goTo(pattern[0]), 'Space', ...goTo(unlit[0]), 'Enter');
  await kiosk.wait(1000);
  expect(await kiosk.cellsThatAre('answer')).toEqual([pattern[1]]);
  await expect(page.locator('kbd').filter({ visible: true })).toHaveText(['Enter', 'R']);
  await type('Enter');
  await kiosk.expectState('reveal');

  await kiosk.open(SMALL);
  await type('Space');
  await kiosk.expectState('ready');
  await type('f', 'ArrowRight', 'Space', 'p');
  await kiosk.expectState('paused');
  await type('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'F');
  await kiosk.expectState('won');
  expect(await kiosk.rows()).toEqual(['F11F#', '111##', '#####']);
  await expect(kiosk.cell(3)).toBeFocused();
});

test('one tap switches the language, mid-game and with the bundled font', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('game=memory-grid');
  await kiosk.loseRound();
  await kiosk.press('中文');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(kiosk.game).toContainText(/记忆方格.*得分.*最高.*再试本关.*重新开始/s);
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)]
      .filter((font) => font.status === 'loaded')
      .map((font) => font.family),
  );
  expect(loaded.join()).toContain('Gridlight Han');
  await kiosk.press('English');
  await expect(kiosk.button('Retry level')).toBeVisible();
});

test('sound works from the first tap, and the mute button stops it', async ({ kiosk, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this);
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => window.notes.map((note) => note.context.state));
  await kiosk.open(SMALL);
  await kiosk.tapCells(1);
  await expect.poll(heard).toEqual(['running']);
  await kiosk.press('Turn sound off');
  await kiosk.tapCells(2);
  await kiosk.press('Turn sound on');
  await kiosk.tapCells(5);
  expect(await heard()).toHaveLength(2);
});

test('a board that is squeezed to a few pixels still draws, and comes back', async ({ kiosk }) => {
  for (const game of ['memory-grid', 'minesweeper']) {
    await kiosk.open(`game=${game}`);
    await kiosk.frame();
    const ground = await kiosk.groundOf(0);
    for (const height of [20, 720]) {
      await kiosk.resize(1280, height);
      await kiosk.frame();
    }
    expect(await kiosk.groundOf(0)).toBe(ground);
  }
});

test('the fullscreen button works by touch, and then goes', async ({ kiosk, page }) => {
  await kiosk.openMenu();
  await kiosk.press('Full screen');
  await expect(kiosk.button('Full screen')).toHaveCount(0);
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});

test('a wrong address names its cause, in its language, and leads to the menu', async ({
  kiosk,
  page,
}) => {
  await kiosk.open('lang=zh&game=<b>chess');
  await expect(page.getByRole('alert')).toContainText('“game”不能是“<b>chess”');
  await kiosk.press('返回菜单');
  await expect(kiosk.screen).toHaveAttribute('data-screen', 'menu');
});

test('the build works from a sub-path', async ({ kiosk, page, address }) => {
  await page.route('**/*', (route) => {
    const path = new URL(route.request().url()).pathname.split('/hall/a/')[1];
    return path === undefined ? route.abort() : route.continue({ url: address + path });
  });
  await page.goto(`${address}hall/a/?${SMALL}`);
  await kiosk.tapCells(1);
  await kiosk.expectState('playing');
});

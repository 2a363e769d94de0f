/** A dig cannot be undone, so only a plain tap digs. Each gesture here is made with real touches. */
import { layoutWith } from '../support/minesweeper.ts';
import { centreOf, offset } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const WIDE = `game=minesweeper&board=${layoutWith(30, 30, [0, 2, 464]).join('-')}`;
const MIDDLE = 465;

test.use({ viewport: { width: 800, height: 480 } });

const touched = async (kiosk) => (await kiosk.kinds()).filter((kind) => kind !== 'new');

async function openZoomed(kiosk) {
  await kiosk.open(WIDE);
  for (let press = 0; press < 4; press++) await kiosk.press('Zoom in');
}

/** Rests on the middle cell, drags left in steps, and expects the board to have followed. */
async function expectPan(kiosk, { restMs = 0, pixels, steps = 1, stepMs = 0 }) {
  const from = await centreOf(kiosk.cell(MIDDLE));
  const finger = await kiosk.fingers.press(from);
  await kiosk.wait(restMs);
  for (let step = 1; step <= steps; step++) {
    await kiosk.wait(stepMs);
    await kiosk.fingers.slide({ [finger]: offset(from, (-pixels * step) / steps) }, 1);
  }
  await kiosk.fingers.lift(finger);
  expect(await touched(kiosk)).toEqual([]);
  expect(Math.abs((await centreOf(kiosk.cell(MIDDLE))).x - from.x + pixels)).toBeLessThan(2);
  await kiosk.wait(100);
}

test('short, late and slow drags pan a zoomed board, under either tool', async ({ kiosk }) => {
  await openZoomed(kiosk);
  for (const tool of ['Dig', 'Flag']) {
    await kiosk.press(tool);
    await expectPan(kiosk, { pixels: 28 });
    await expectPan(kiosk, { restMs: 600, pixels: 40 });
    await expectPan(kiosk, { pixels: 36, steps: 6, stepMs: 100 });
  }
});

test('two fingers, a small pinch, and a drag away and back open nothing', async ({ kiosk }) => {
  const { fingers } = kiosk;
  await kiosk.open(WIDE);
  const middle = await centreOf(kiosk.cell(MIDDLE));

  const wanderer = await fingers.press(middle);
  await fingers.slide({ [wanderer]: offset(middle, 90) }, 1);
  await fingers.slide({ [wanderer]: middle }, 1);
  await fingers.lift(wanderer);
  expect(await touched(kiosk)).toEqual([]);

  for (const order of ['slice', 'toReversed']) {
    const both = [
      await fingers.press(offset(middle, -50)),
      await fingers.press(offset(middle, 50)),
    ];
    await kiosk.wait(120);
    for (const finger of both[order]()) await fingers.lift(finger);
    expect(await touched(kiosk)).toEqual([]);
  }
  await fingers.pinch(middle, 100, 128);
  expect(await touched(kiosk)).toEqual([]);
});

test('a hold’s flag comes off when the contact turns into a drag or a pinch', async ({ kiosk }) => {
  const { fingers } = kiosk;
  await kiosk.open(WIDE);
  const middle = await centreOf(kiosk.cell(MIDDLE));
  const drag = (held) => fingers.slide({ [held]: offset(middle, 60) }, 1);
  const pinch = async () =>
    fingers.slide({ [await fingers.press(offset(middle, 60))]: offset(middle, 120) }, 1);
  for (const turnInto of [drag, pinch]) {
    const held = await fingers.press(middle);
    await kiosk.wait(600);
    expect(await touched(kiosk)).toEqual(['flag']);
    await turnInto(held);
    expect(await touched(kiosk)).toEqual([]);
    await fingers.cancel();
  }
});

test('with Flag selected a hold digs on its lift, unless it has become a rest', async ({
  kiosk,
}) => {
  await kiosk.open(WIDE);
  await kiosk.press('Flag');
  await kiosk.hold(kiosk.cell(1), 1600);
  expect(await touched(kiosk)).toEqual([]);
  const finger = await kiosk.fingers.press(kiosk.cell(1));
  await kiosk.wait(1400);
  expect(await touched(kiosk)).toEqual([]);
  await kiosk.fingers.lift(finger);
  expect(await touched(kiosk)).toEqual(['blank']);
});

test('a tap that just misses a pan arrow opens nothing', async ({ kiosk }) => {
  await openZoomed(kiosk);
  const { x, y, width, height } = await kiosk.button('Look right').boundingBox();
  for (const miss of [3, 10]) {
    await kiosk.fingers.tap({ x: x - miss, y: y + height / 2 });
    await kiosk.fingers.tap({ x: x + width / 2, y: y + height + miss });
  }
  expect(await touched(kiosk)).toEqual([]);
});

test('a size tapped twice digs nothing on the new board', async ({ kiosk }) => {
  await kiosk.open('game=minesweeper');
  await kiosk.press('Board size');
  const spot = await centreOf(kiosk.button(/Intermediate/));
  await kiosk.fingers.tap(spot);
  await kiosk.wait(360);
  await kiosk.fingers.tap(spot);
  await expect(kiosk.cells).toHaveCount(256);
  await kiosk.expectState('ready');
});

test('a finger that rests on a cell while another taps a button does nothing', async ({
  kiosk,
}) => {
  await kiosk.open(WIDE);
  for (const button of ['Flag', 'Turn sound off']) {
    const finger = await kiosk.fingers.press(kiosk.cell(MIDDLE));
    await kiosk.press(button);
    await kiosk.wait(600);
    await kiosk.fingers.lift(finger);
    expect(await touched(kiosk)).toEqual([]);
  }
});

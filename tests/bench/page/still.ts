/** A screen on which nothing moves must ask for no frames. */
import type { Kiosk } from '../../browser/support/kiosk.ts';
import type { Figure } from '../figure.ts';
import { openBoard, pause, watchPattern } from './play.ts';

/** The longest animation, the fireworks, is over by then. */
const SETTLE_MS = 2500;
const WATCH_MS = 1500;

/** Each goes on from the one before. */
const STILL_SCREENS: Record<string, (kiosk: Kiosk) => Promise<unknown>> = {
  menu: (kiosk) => kiosk.openMenu(),
  scores: (kiosk) => kiosk.press('Top scores'),
  'Memory Grid': async (kiosk) => {
    await kiosk.open('game=memory-grid&seed=7');
    await watchPattern(kiosk);
  },
  pause: (kiosk) => kiosk.press('Pause'),
  'new board': (kiosk) => openBoard(kiosk, 9, [1, 9, 10]),
  lesson: (kiosk) => kiosk.press(/^Learn/),
  Minesweeper: async (kiosk) => {
    await openBoard(kiosk, 9, [1, 9, 10]);
    await kiosk.tapCells(40);
  },
  hint: (kiosk) => kiosk.press('Hint'),
  win: (kiosk) => kiosk.tapCells(0),
  loss: async (kiosk) => {
    await openBoard(kiosk, 9, [1, 9, 10]);
    await kiosk.tapCells(40, 10);
  },
};

/** Runs in the page. A CSS animation asks for frames too, so each one that runs counts. */
async function countRequests(ms: number): Promise<number> {
  const request = requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (draw) => {
    count++;
    return request(draw);
  };
  await new Promise((resolve) => setTimeout(resolve, ms));
  window.requestAnimationFrame = request;
  return count + document.getAnimations().filter((one) => one.playState === 'running').length;
}

export async function benchStillScreens(kiosk: Kiosk): Promise<Figure[]> {
  const restless: string[] = [];
  for (const [name, reach] of Object.entries(STILL_SCREENS)) {
    await reach(kiosk);
    await pause(SETTLE_MS);
    const count = await kiosk.page.evaluate(countRequests, WATCH_MS);
    if (count > 0) restless.push(`${count} on ${name}`);
  }
  return [
    {
      name: `Animation frames requested on ${Object.keys(STILL_SCREENS).length} still screens`,
      value: restless.join(', ') || 'none',
      target: 'none',
      met: restless.length === 0,
    },
  ];
}

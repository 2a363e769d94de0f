/** The share of the screen's refreshes that get a frame while a 50×50 board moves. */
import { centreOf } from '../../browser/support/fingers.ts';
import type { Kiosk } from '../../browser/support/kiosk.ts';
import type { Figure } from '../figure.ts';
import { FRAME_MS, openBoard, pause, placesOf } from './play.ts';

const SIDE = 50;
const MIDDLE = 25 * SIDE + 25;
const ROUNDS = 5;
const TARGET = 0.95;

/** How many refreshes each frame took while `act` ran. One is on time. */
export async function refreshesDuring(
  { page }: Kiosk,
  act: () => Promise<void>,
): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const state = { times: [] as number[], isOver: false };
    const note = (time: number): void => {
      state.times.push(time);
      if (!state.isOver) requestAnimationFrame(note);
    };
    return new Promise<typeof state>((resolve) =>
      requestAnimationFrame((time) => {
        note(time);
        resolve(state);
      }),
    );
  });
  await act();
  const times = await watch.evaluate((state) => {
    state.isOver = true;
    return state.times;
  });
  return times.slice(1).map((time, at) => Math.max(Math.round((time - times[at]) / FRAME_MS), 1));
}

/** Watches only for as long as the tap's animation lasts, since still frames are always on time. */
async function afterTap(kiosk: Kiosk, cell: number, ms: number, state: string): Promise<number[]> {
  const [place] = await placesOf(kiosk, [cell]);
  const finger = await kiosk.fingers.press(place, 2);
  await pause(70);
  const refreshes = await refreshesDuring(kiosk, async () => {
    await Promise.all([kiosk.fingers.lift(finger), pause(ms)]);
  });
  await kiosk.expectState(state);
  return refreshes;
}

async function flood(kiosk: Kiosk): Promise<number[]> {
  // The corner is walled off, so the game goes on.
  await openBoard(kiosk, SIDE, [1, SIDE, SIDE + 1]);
  return afterTap(kiosk, MIDDLE, 690, 'playing');
}

async function fireworks(kiosk: Kiosk): Promise<number[]> {
  await openBoard(kiosk, SIDE, [0]);
  return afterTap(kiosk, MIDDLE, 1980, 'won');
}

async function explosion(kiosk: Kiosk): Promise<number[]> {
  const everyFifth = Array.from({ length: 500 }, (_, nth) => nth * 5);
  await openBoard(kiosk, SIDE, everyFifth);
  return afterTap(kiosk, MIDDLE, 800, 'lost');
}

/** One step of zoom shows the most cells that can be panned. */
async function pan(kiosk: Kiosk): Promise<number[]> {
  await flood(kiosk);
  await kiosk.press('Zoom in');
  await pause(500);
  const { x, y } = await centreOf(kiosk.game.locator('canvas'));
  const finger = await kiosk.fingers.press({ x, y });
  await kiosk.fingers.slide({ [finger]: { x, y: y + 60 } });
  const refreshes = await refreshesDuring(kiosk, async () => {
    // Like a real panel, it reports twice a refresh, whether or not the page keeps up.
    const moves: Promise<void>[] = [];
    for (let step = 0; step < 180; step++) {
      const to = { x: x + 90 * Math.sin(step / 15), y: y + 60 * Math.cos(step / 15) };
      moves.push(kiosk.fingers.slide({ [finger]: to }, 1));
      await pause(FRAME_MS / 2);
    }
    await Promise.all(moves);
  });
  await kiosk.fingers.lift(finger);
  return refreshes;
}

export async function benchFrames(kiosk: Kiosk): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, play] of Object.entries({ flood, fireworks, explosion, pan })) {
    const refreshes: number[] = [];
    for (let round = 0; round < ROUNDS; round++) refreshes.push(...(await play(kiosk)));
    const due = refreshes.reduce((sum, count) => sum + count);
    const share = refreshes.length / due;
    figures.push({
      name: `Frames on time on 50×50: ${name}`,
      value: `${(100 * share).toFixed(1)}% of ${due}`,
      target: `≥ ${100 * TARGET}%`,
      met: share >= TARGET,
    });
  }
  return figures;
}

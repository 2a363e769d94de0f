/** What visitors do that no game asked for. */
import type { Point } from '../../../machines/plane.ts';
import type { Random } from '../../../machines/random.ts';
import { Finger, pressKey } from './hands.ts';
import { layOut, flush, settle, wait } from './kiosk.ts';

const KEYS = [
  ...'rhpf+- ',
  'Enter',
  'Escape',
  'Tab',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
];
const PALM = 300;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(0, items.length - 1)];
}

function anywhere(random: Random): Point {
  return { x: random(0, innerWidth - 1), y: random(0, innerHeight - 1) };
}

function setHidden(value: boolean): void {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function slideAbout(fingers: Finger[], random: Random): Promise<void> {
  for (let step = 0; step < 3; step++) {
    for (const finger of fingers) finger.slide(random(-60, 60), random(-60, 60));
    await flush();
  }
  for (const finger of fingers) finger.lift(random(0, 9) ? 'pointerup' : 'pointercancel');
}

/** None waits for the kiosk before it begins, so it may land in the middle of a deal or a save. */
export const MISCHIEF: Record<string, (random: Random) => unknown> = {
  'stray tap': (random) => new Finger(anywhere(random)).lift(),
  async hold(random) {
    const finger = new Finger(anywhere(random));
    await wait(random(200, 3500));
    finger.lift();
  },
  drag: (random) => slideAbout([new Finger(anywhere(random))], random),
  'several fingers': (random) =>
    slideAbout(
      Array.from({ length: random(2, 5) }, () => new Finger(anywhere(random))),
      random,
    ),
  async 'tap beside a palm'(random) {
    const palm = new Finger(anywhere(random), PALM);
    new Finger(anywhere(random)).lift();
    await flush();
    palm.lift();
  },
  async keys(random) {
    for (let left = random(1, 6); left > 0; left--) {
      pressKey(pick(KEYS, random));
      await flush();
    }
  },
  async 'hidden page'() {
    setHidden(true);
    await wait(2000);
    setHidden(false);
  },
  async daydream(random) {
    for (let left = random(1, 2); left > 0; left--) await wait(random(5000, 70_000));
  },
};

export async function rotate(): Promise<void> {
  await window.setViewport({ width: innerHeight, height: innerWidth });
  await layOut();
  await settle();
}

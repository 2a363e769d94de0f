/** The soak's entry point in the page, which runs before the app does. */
import { kioskScreen } from '../../../machines/kiosk/chart.ts';
import { createRandom } from '../../../machines/random.ts';
import { countTimers, drawFrame, installClock, real } from './clock.ts';
import { installDashboard } from './dashboard.ts';
import { DEAL_A_BOARD, ERRANDS, runErrand } from './errands.ts';
import { Finger, installHands } from './hands.ts';
import { adopt, chart, layOut, settle, stuck, wait } from './kiosk.ts';
import { installMessages } from './messages.ts';
import { MISCHIEF, pick, rotate } from './mischief.ts';
import { playOneMove } from './player.ts';
import { screensShown } from './screens.ts';

const DAY_MS = 86_400_000;

/** In how many visits each screen was seen, or each thing done. */
const counts: Record<string, number> = {};

/** The page must show the screen that the chart is in, and something on it. */
async function look(seen: Set<string>): Promise<void> {
  await settle();
  const screen = kioskScreen(chart('kiosk') ?? stuck('the kiosk has stopped'));
  const started = real.now();
  while (!document.querySelector(`main[data-screen="${screen}"] > .screen > *`)) {
    if (real.now() - started > 30_000) stuck(`the page does not show “${screen}”`);
    await layOut();
  }
  for (const name of screensShown()) seen.add(name);
}

async function arrive(seen: Set<string>): Promise<void> {
  await wait(700);
  await look(seen);
  new Finger({ x: 4, y: 4 }).lift();
  await look(seen);
  if (!chart('kiosk')!.matches('visit')) stuck('a touch does not wake it');
}

async function walkAway(seen: Set<string>): Promise<void> {
  // Idle, thinking, the warning, and the game's leave to report.
  for (let waits = 0; !chart('kiosk')!.matches('resting'); waits++) {
    if (waits > 4) stuck('it does not reset');
    await wait(300_000);
    await look(seen);
  }
}

async function visit(seed: number, nth: number): Promise<void> {
  const random = createRandom(seed, nth);
  const seen = new Set<string>();
  // Most look in and leave. One in twelve stays to finish things.
  const isKeen = random(1, 12) === 1;
  const hasErrand = isKeen && random(1, 3) === 1;
  const player = { random, care: hasErrand ? 200 : isKeen ? pick([8, 60], random) : 4 };
  await arrive(seen);
  if (hasErrand) await runErrand(pick(ERRANDS, random), () => look(seen));
  for (let moves = isKeen ? random(40, 130) : random(0, 8); moves > 0; moves--) {
    if (random(1, 150) === 1) {
      await rotate();
      seen.add('rotation');
    }
    await wait(random(320, 900));
    await look(seen);
    await playOneMove(player);
    if (random(1, player.care) === 1) {
      const name = pick(Object.keys(MISCHIEF), random);
      await MISCHIEF[name](random);
      seen.add(name);
    }
    await look(seen);
    if (random(1, 6) === 1) drawFrame();
  }
  await walkAway(seen);
  for (const name of seen) counts[name] = (counts[name] ?? 0) + 1;
}

/** Ends on the same screen each time: in landscape, on a new day, after the same brief visit. */
async function rest(): Promise<void> {
  if (innerHeight > innerWidth) await rotate();
  await wait(DAY_MS);
  await arrive(new Set());
  await runErrand(DEAL_A_BOARD, settle);
  await walkAway(new Set());
  for (let frames = 0; frames < 2; frames++) await layOut();
  await wait(0);
  await settle();
  drawFrame();
}

export type Soak = typeof soak;
const soak = { adopt, visit, rest, counts, countTimers };

installClock(Date.UTC(2030, 0, 7, 9));
installHands();
installMessages();
installDashboard();
// As under the launcher, which has the whole screen already.
Object.defineProperty(document, 'fullscreenEnabled', { value: false });
Object.assign(window, { soak });

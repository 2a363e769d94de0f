/** Each of these takes one turn on a new page, and gives its samples. Both builds run the same code. */
import type { Kiosk } from '../../browser/support/kiosk.ts';
import { pause, placesOf, tap } from '../page/play.ts';
import { lifts, presentations, slowTraceOf, slowly } from '../page/trace.ts';

const ATTRACT_WARM_UP_MS = 3000;
const ATTRACT_MS = 20_000;

/** Runs in the page, and marks in the trace the first frame that has open cells to draw. */
function markOpening(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-cell="blank"]')) return;
    observer.disconnect();
    requestAnimationFrame(() => console.timeStamp('opened'));
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ['data-cell'] });
}

/** From the finger lifting until the cells that it opened on a no-guess board are on the screen. */
export async function firstDig(kiosk: Kiosk, preset: string, round: number): Promise<number[]> {
  await kiosk.open(`game=minesweeper&preset=${preset}&seed=${round}`);
  await kiosk.expectState('ready');
  const [place] = await placesOf(kiosk, [40]);
  await kiosk.page.evaluate(markOpening);
  await pause(400);
  const trace = await slowTraceOf(kiosk.page, () => tap(kiosk, place));
  const [[lift], [shownAt]] = [lifts(trace), presentations(trace, 'opened')];
  if (!lift || !shownAt) throw new Error('The trace does not show the first dig.');
  return [shownAt - lift.ts / 1000];
}

/** The percentage of a core that all of Chromium's processes use. */
export async function attractCpu(kiosk: Kiosk): Promise<number[]> {
  const session = await kiosk.page.context().browser()!.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  };
  await kiosk.open('seed=7');
  await pause(ATTRACT_WARM_UP_MS);
  const before = await cpuSeconds();
  await pause(ATTRACT_MS);
  // By process, since one that ends meanwhile would take its whole life's time off a sum.
  let used = 0;
  for (const [id, seconds] of await cpuSeconds()) used += seconds - (before.get(id) ?? 0);
  await session.detach();
  return [(100 * used) / (ATTRACT_MS / 1000)];
}

/** Runs in the page. A board that is drawn on in a frame counts once for that frame. */
async function countPictures(ms: number): Promise<number> {
  const drawnAt = new Map<HTMLCanvasElement, unknown>();
  let count = 0;
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of ['drawImage', 'fill', 'fillRect', 'stroke']) {
    const draw = pen[name];
    pen[name] = function (this: CanvasRenderingContext2D, ...args: unknown[]): void {
      const frame = document.timeline.currentTime;
      if (this.canvas.isConnected && drawnAt.get(this.canvas) !== frame) count++;
      drawnAt.set(this.canvas, frame);
      draw.apply(this, args);
    };
  }
  await new Promise((resolve) => setTimeout(resolve, ms));
  return count;
}

/** How many pictures the demos draw in a second. It is apart from their cost, which counting adds to. */
export async function attractPictures(kiosk: Kiosk): Promise<number[]> {
  await kiosk.open('seed=7');
  await pause(ATTRACT_WARM_UP_MS);
  return [(await kiosk.page.evaluate(countPictures, ATTRACT_MS)) / (ATTRACT_MS / 1000)];
}

/** Runs in the page, and notes when the first frame with the demos' boards has been painted. */
function watchStart(): void {
  window.startedAt = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-screen="attract"] canvas')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/** From asking for the page, with nothing cached or stored, to the attract screen. */
export async function start({ page, address }: Kiosk): Promise<number[]> {
  await page.addInitScript(watchStart);
  return slowly(page, async () => {
    await page.goto(address, { waitUntil: 'commit' });
    return [await page.evaluate<number>('startedAt')];
  });
}

/** From a finger lifting to the frame that answers it, as Chromium's own trace times it. */
import type { Kiosk } from '../../browser/support/kiosk.ts';
import { quantile, type Figure } from '../figure.ts';
import { openBoard, pause, placesOf, tap, watchPattern } from './play.ts';
import { SLOWDOWN, lifts, slowTraceOf } from './trace.ts';

const TARGET_MS = 50;
const FLOODS = 20;

/** Runs `play` on a slowed processor, and gives the time that each of its taps took. */
export async function timeTaps(
  { page }: Kiosk,
  play: () => Promise<number>,
  rate = SLOWDOWN,
): Promise<number[]> {
  let taps = 0;
  const trace = await slowTraceOf(
    page,
    async () => {
      taps = await play();
    },
    rate,
  );
  const times = lifts(trace).flatMap(({ args }) => args?.data?.duration ?? []);
  if (times.length !== taps) throw new Error(`The trace timed ${times.length} of ${taps} taps.`);
  return times;
}

async function tapCells(kiosk: Kiosk, cells: number[]): Promise<number[]> {
  const places = await placesOf(kiosk, cells);
  return timeTaps(kiosk, async () => {
    for (const place of places) {
      await tap(kiosk, place);
      await pause(350);
    }
    return places.length;
  });
}

export async function memoryGrid(kiosk: Kiosk): Promise<number[]> {
  await kiosk.open('game=memory-grid&seed=7');
  return timeTaps(kiosk, async () => {
    // The first pattern has gone by while the trace was starting.
    await kiosk.page.keyboard.press('r');
    let taps = 0;
    while (taps < 40) {
      for (const place of await watchPattern(kiosk)) {
        await tap(kiosk, place);
        await pause(250);
        taps++;
      }
    }
    return taps;
  });
}

export async function singleCells(kiosk: Kiosk): Promise<number[]> {
  // Every third row is mined, so no tap floods.
  const cells = Array.from({ length: 900 }, (_, cell) => cell);
  const isMine = (cell: number): boolean => Math.floor(cell / 30) % 3 === 1;
  await openBoard(kiosk, 30, cells.filter(isMine));
  const safe = cells.filter((cell) => !isMine(cell) && cell % 15 === 7);
  const times = await tapCells(kiosk, safe);
  const opened = await kiosk.cellsThatAre('blank');
  if (opened.length !== safe.length) throw new Error('A tap opened no cell.');
  return times;
}

/** Each opens 899 cells and wins, as the first tap on a page that has just loaded. */
async function largestFloods(kiosk: Kiosk): Promise<number[]> {
  const times: number[] = [];
  while (times.length < FLOODS) {
    await openBoard(kiosk, 30, [0]);
    times.push(...(await tapCells(kiosk, [465])));
    await kiosk.expectState('won');
  }
  return times;
}

/** The same flood, on a page that has played it before. */
async function repeatedFloods(kiosk: Kiosk): Promise<number[]> {
  const [place] = await placesOf(kiosk, [465]);
  return timeTaps(kiosk, async () => {
    for (let flood = 0; flood < FLOODS; flood++) {
      await kiosk.page.keyboard.press('r');
      await kiosk.expectState('ready');
      await pause(900);
      await tap(kiosk, place);
      await pause(1200);
      await kiosk.expectState('won');
    }
    return FLOODS;
  });
}

function figureOf(name: string, times: number[]): Figure {
  const [median, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
  return {
    name: `Tap to painted frame, CPU slowed ${SLOWDOWN}×: ${name}`,
    value: `p95 ${p95.toFixed(0)} ms, median ${median.toFixed(0)} ms, of ${times.length}`,
    target: `p95 ≤ ${TARGET_MS} ms`,
    met: p95 <= TARGET_MS,
  };
}

export async function benchTaps(kiosk: Kiosk): Promise<Figure[]> {
  return [
    figureOf('Memory Grid', await memoryGrid(kiosk)),
    figureOf('one cell of 30×30', await singleCells(kiosk)),
    figureOf('the largest flood on 30×30', await largestFloods(kiosk)),
    figureOf('that flood again, on one page', await repeatedFloods(kiosk)),
  ];
}

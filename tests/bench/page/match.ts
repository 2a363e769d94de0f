/** Four seats that all tap, beside one player alone. docs/figures.md gives the method. */
import { centreOf, type Point } from '../../browser/support/fingers.ts';
import type { Kiosk } from '../../browser/support/kiosk.ts';
import { Match } from '../../browser/support/match.ts';
import { minesFor } from '../../browser/support/seeded.ts';
import { quantile, type Figure } from '../figure.ts';
import { refreshesDuring } from './frames.ts';
import { pause } from './play.ts';
import { timeTaps } from './taps.ts';
import { SLOWDOWN } from './trace.ts';

const SCREEN = { width: 1920, height: 1080 };
const MOST_RATIO = 1.5;
const ON_TIME = 0.95;
/** Each player taps this often, and their finger stays down this long. */
const [BEAT_MS, DOWN_MS] = [400, 66];

/** By seat. */
type Places = Point[][];
type Play = (
  kiosk: Kiosk,
  seats: number,
  tapAll: (rounds: AsyncIterable<Places> | Places[]) => Promise<void>,
) => Promise<void>;

/** The seats take turns evenly through each beat, and no tap waits for the page to answer another. */
async function tapInTurn({ fingers }: Kiosk, places: Places): Promise<void> {
  const taps = places.flatMap((own, seat) =>
    own.map(async (place, nth) => {
      await pause(BEAT_MS * (nth + seat / places.length));
      const { id, pressed } = fingers.pressNow(place);
      await pause(DOWN_MS);
      await Promise.all([pressed, fingers.lift(id)]);
    }),
  );
  await Promise.all(taps);
}

/** From inside the page, since a poll from outside can miss a whole reveal. */
function watchPatterns({ page }: Kiosk): Promise<Places> {
  return page.evaluate(async () => {
    const games = [...document.querySelectorAll<HTMLElement>('[data-game]')];
    const allIn = async (state: string): Promise<void> => {
      while (games.some((game) => game.dataset.state !== state)) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    };
    await allIn('reveal');
    const places = games.map((game) =>
      [...game.querySelectorAll('[data-cell="lit"]')].map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    await allIn('input');
    return places;
  });
}

const memoryGrid: Play = async (kiosk, seats, tapAll) => {
  await kiosk.open(`game=memory-grid&seed=7&players=${seats}`);
  // The first round is over before the measuring has begun.
  await tapInTurn(kiosk, await watchPatterns(kiosk));
  await pause(200);
  await tapAll(
    (async function* () {
      for (let round = 0; round < (seats > 1 ? 6 : 9); round++) yield await watchPatterns(kiosk);
    })(),
  );
};

const minesweeper: Play = async (kiosk, seats, tapAll) => {
  for (const seed of [7, 8, 9]) {
    await kiosk.open(`game=minesweeper&seed=${seed}&players=${seats}`);
    const places: Places = [];
    for (let seat = 0; seat < seats; seat++)
      places.push(await safePlaces(kiosk, seed, seats, seat));
    await pause(700);
    await tapAll([places]);
  }
};

/** Fifteen covered cells with no mine. A flood may have opened one by the time it is tapped. */
async function safePlaces(
  kiosk: Kiosk,
  seed: number,
  seats: number,
  seat: number,
): Promise<Point[]> {
  if (seats > 1) {
    const match = new Match(kiosk);
    const cells = (await match.safeCells(seed, seat)).slice(0, 15);
    return Promise.all(cells.map((cell) => centreOf(match.cell(seat, cell))));
  }
  await kiosk.tapCells(40);
  await kiosk.expectState('playing');
  const mines = await minesFor('beginner', seed, 40);
  const cells = (await kiosk.cellsThatAre('new')).filter((cell) => !mines.includes(cell));
  return Promise.all(cells.slice(0, 15).map((cell) => centreOf(kiosk.cell(cell))));
}

async function tapTimes(kiosk: Kiosk, play: Play, seats: number, rate: number): Promise<number[]> {
  const times: number[] = [];
  await play(kiosk, seats, async (rounds) => {
    const tapAll = async (): Promise<number> => {
      let taps = 0;
      for await (const places of rounds) {
        await tapInTurn(kiosk, places);
        taps += places.flat().length;
      }
      return taps;
    };
    times.push(...(await timeTaps(kiosk, tapAll, rate)));
  });
  return times;
}

export async function benchMatch(kiosk: Kiosk): Promise<Figure[]> {
  await kiosk.page.setViewportSize(SCREEN);
  await kiosk.useSettings({ seating: 'table' });
  const figures: Figure[] = [];
  for (const [name, play] of Object.entries({
    'Memory Grid': memoryGrid,
    Minesweeper: minesweeper,
  })) {
    for (const rate of [1, SLOWDOWN]) {
      const alone = await tapTimes(kiosk, play, 1, rate);
      const four = await tapTimes(kiosk, play, 4, rate);
      const [solo, match] = [quantile(alone, 0.95), quantile(four, 0.95)];
      figures.push({
        name: `Tap with four seats tapping${rate > 1 ? `, CPU slowed ${rate}×` : ''}: ${name}`,
        value: `p95 ${match.toFixed(0)} ms of ${four.length}, alone ${solo.toFixed(0)} ms of ${alone.length}: ${(match / solo).toFixed(2)}×`,
        target: `≤ ${MOST_RATIO}×`,
        met: match <= MOST_RATIO * solo,
      });
    }
    const refreshes: number[] = [];
    await play(kiosk, 4, async (rounds) => {
      for await (const places of rounds) {
        refreshes.push(...(await refreshesDuring(kiosk, () => tapInTurn(kiosk, places))));
      }
    });
    const due = refreshes.reduce((sum, count) => sum + count);
    figures.push({
      name: `Frames on time with four seats tapping: ${name}`,
      value: `${((100 * refreshes.length) / due).toFixed(1)}% of ${due}`,
      target: `≥ ${100 * ON_TIME}%`,
      met: refreshes.length / due >= ON_TIME,
    });
  }
  return figures;
}

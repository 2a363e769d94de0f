/** Play at a person's pace, with nothing asked of the page while it answers a touch. */
import { setTimeout as pause } from 'node:timers/promises';
import { centreOf, type Point } from '../../browser/support/fingers.ts';
import type { Kiosk } from '../../browser/support/kiosk.ts';

export { pause };

export const FRAME_MS = 1000 / 60;
/** Chromium dates the lift by this, but sends it on its next 60 Hz tick. The fourth is at 66.7 ms. */
const FINGER_DOWN_MS = 66;

export function tap({ fingers }: Kiosk, point: Point): Promise<void> {
  return fingers.timedTap(point, FINGER_DOWN_MS);
}

export async function placesOf(kiosk: Kiosk, cells: readonly number[]): Promise<Point[]> {
  const places: Point[] = [];
  for (const cell of cells) places.push(await centreOf(kiosk.cell(cell)));
  return places;
}

/** Opens a square Minesweeper board with these mines. */
export async function openBoard(kiosk: Kiosk, side: number, mines: number[]): Promise<void> {
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (mines.includes(row * side + column) ? '*' : '.')),
  );
  await kiosk.open(`game=minesweeper&board=${rows.map((row) => row.join('')).join('-')}`);
  await kiosk.expectState('ready');
  await pause(500);
}

/** Waits for the next pattern of Memory Grid to come and go, and gives its places. */
export function watchPattern({ page }: Kiosk): Promise<Point[]> {
  // From inside the page, since a poll from outside can miss a whole reveal.
  return page.evaluate(async () => {
    const game = document.querySelector<HTMLElement>('[data-game]')!;
    const inState = async (state: string): Promise<void> => {
      while (game.dataset.state !== state) await new Promise((resolve) => setTimeout(resolve, 50));
    };
    await inState('reveal');
    const boxes = [...game.querySelectorAll('[data-cell="lit"]')].map((cell) =>
      cell.getBoundingClientRect(),
    );
    await inState('input');
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  });
}

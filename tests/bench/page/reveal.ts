/** How long Memory Grid's pattern is on the screen, from the frame that shows it to the one that hides it. */
import type { Kiosk } from '../../browser/support/kiosk.ts';
import type { Figure } from '../figure.ts';
import { FRAME_MS, pause, tap, watchPattern } from './play.ts';
import { presentations, traceOf } from './trace.ts';

const REVEAL_MS = 1200;

/** Runs in the page, and marks in the trace each frame that shows or hides a pattern. */
function markReveals(): void {
  const request = requestAnimationFrame;
  let wasLit = false;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const isLit = document.querySelector('[data-cell="lit"]') !== null;
      if (isLit !== wasLit) console.timeStamp('pattern');
      wasLit = isLit;
    });
}

async function playRounds(kiosk: Kiosk, rounds: number): Promise<void> {
  for (let round = 1; round <= rounds; round++) {
    const places = await watchPattern(kiosk);
    await pause(200);
    if (round < rounds) for (const place of places) await tap(kiosk, place);
  }
}

async function figureOf(kiosk: Kiosk, name: string, visit: () => Promise<void>): Promise<Figure> {
  const trace = await traceOf(kiosk.page, async () => {
    for (let visits = 0; visits < 3; visits++) await visit();
  });
  const times = presentations(trace, 'pattern');
  const spans = times.flatMap((time, at) => (at % 2 === 1 ? time - times[at - 1] : []));
  return {
    name: `The pattern's time on screen: ${name}`,
    value: `${Math.min(...spans).toFixed(0)} to ${Math.max(...spans).toFixed(0)} ms, of ${spans.length}`,
    target: `${REVEAL_MS} ± ${FRAME_MS.toFixed(0)} ms`,
    met:
      spans.length > 0 && spans.every((span) => Math.abs(span - REVEAL_MS) <= Math.ceil(FRAME_MS)),
  };
}

export async function benchReveal(kiosk: Kiosk): Promise<Figure[]> {
  await kiosk.page.addInitScript(markReveals);
  return [
    await figureOf(kiosk, 'from the menu', async () => {
      await kiosk.openMenu('seed=7');
      await pause(500);
      await kiosk.press(/Memory Grid/);
      await playRounds(kiosk, 3);
    }),
    await figureOf(kiosk, 'as the page loads', async () => {
      await kiosk.open('game=memory-grid&seed=7');
      await playRounds(kiosk, 1);
    }),
  ];
}

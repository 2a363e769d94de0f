/** How long Memory Grid's pattern is on the screen, from the frame that shows it to the one that hides it. */
import type { Kiosk } from '../../browser/support/kiosk.ts';
import type { Figure } from '../figure.ts';
import { FRAME_MS, pause, tap, watchPattern } from './play.ts';

const REVEAL_MS = 1200;

/** Runs in the page. A message sent from a frame's callback arrives once that frame is painted. */
function logReveals(): void {
  const request = requestAnimationFrame;
  let wasLit = false;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const isLit = document.querySelector('[data-cell="lit"]') !== null;
      if (isLit === wasLit) return;
      wasLit = isLit;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.debug(`painted ${performance.now()}`);
      port2.postMessage(null);
    });
}

export async function benchReveal(kiosk: Kiosk): Promise<Figure[]> {
  const painted: number[] = [];
  await kiosk.page.addInitScript(logReveals);
  kiosk.page.on('console', (message) => {
    if (message.text().startsWith('painted ')) painted.push(Number(message.text().split(' ')[1]));
  });
  const play = async (rounds: number): Promise<void> => {
    for (let round = 1; round <= rounds; round++) {
      const places = await watchPattern(kiosk);
      await pause(200);
      if (round < rounds) for (const place of places) await tap(kiosk, place);
    }
  };
  const figureOf = (name: string): Figure => {
    const times = painted.splice(0);
    const spans = times.flatMap((time, at) => (at % 2 === 1 ? time - times[at - 1] : []));
    return {
      name: `The pattern's time on screen: ${name}`,
      value: `${Math.min(...spans).toFixed(0)} to ${Math.max(...spans).toFixed(0)} ms, of ${spans.length}`,
      target: `${REVEAL_MS} ± ${FRAME_MS.toFixed(0)} ms`,
      met:
        spans.length > 0 &&
        spans.every((span) => Math.abs(span - REVEAL_MS) <= Math.ceil(FRAME_MS)),
    };
  };

  for (let visit = 0; visit < 3; visit++) {
    await kiosk.openMenu('seed=7');
    await pause(500);
    await kiosk.press(/Memory Grid/);
    await play(3);
  }
  const fromMenu = figureOf('from the menu');
  for (let visit = 0; visit < 3; visit++) {
    await kiosk.open('game=memory-grid&seed=7');
    await play(1);
  }
  return [fromMenu, figureOf('as the page loads')];
}

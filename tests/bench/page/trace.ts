import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';

export const SLOWDOWN = 4;

export interface TraceEvent {
  name: string;
  /** The phase: `b` begins a span. */
  ph: string;
  /** In microseconds. */
  ts: number;
  args?: { id?: string; data?: { type?: string; duration?: number; message?: string } };
}

/** Chromium's timeline of what the page did during `play`, in order. */
export async function traceOf(page: Page, play: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await play();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return trace.traceEvents.sort((a, b) => a.ts - b.ts);
}

/** Runs `play` with the page's processor slowed. */
export async function slowly<Result>(
  page: Page,
  play: () => Promise<Result>,
  rate = SLOWDOWN,
): Promise<Result> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const result = await play();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return result;
}

/** The timeline of `play` on a slowed processor, until its last frames have been presented. */
export function slowTraceOf(
  page: Page,
  play: () => Promise<void>,
  rate = SLOWDOWN,
): Promise<TraceEvent[]> {
  const settled = async (): Promise<void> => {
    await pause(200);
    await play();
    await pause(700);
  };
  return traceOf(page, () => slowly(page, settled, rate));
}

/** Each time that a finger left the glass. Its duration runs until the next frame is presented. */
export function lifts(trace: TraceEvent[]): TraceEvent[] {
  return trace.filter(
    ({ name, args }) => name === 'EventTiming' && args?.data?.type === 'pointerup',
  );
}

/** When each frame that called `console.timeStamp(label)` reached the screen, in milliseconds. */
export function presentations(trace: TraceEvent[], label: string): number[] {
  const marks = trace.filter(({ args }) => args?.data?.message === label);
  return marks.map((mark) => {
    const frame = trace.findLast(
      ({ name, ph, ts }) => name === 'AnimationFrame' && ph === 'b' && ts <= mark.ts,
    );
    const shown = trace.find(
      ({ name, args, ts }) =>
        name === 'AnimationFrame::Presentation' && args?.id === frame?.args?.id && ts > mark.ts,
    );
    if (!shown) throw new Error('The trace does not say when a frame was presented.');
    return shown.ts / 1000;
  });
}

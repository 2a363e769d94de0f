import type { Page } from '@playwright/test';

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

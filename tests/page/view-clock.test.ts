import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { viewClock } from '../../src/actors/view-clock.ts';

const askedFor = new Map();
let lastId = 0;
let countdown: object | null;

beforeEach(() => {
  vi.useFakeTimers();
  askedFor.clear();
  vi.stubGlobal('window', globalThis);
  countdown = {};
  vi.stubGlobal('document', {
    body: { getBoundingClientRect: () => ({}) },
    querySelector: () => countdown,
  });
  vi.stubGlobal('requestAnimationFrame', (draw) => askedFor.set(++lastId, draw) && lastId);
  vi.stubGlobal('cancelAnimationFrame', (id) => askedFor.delete(id));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Starts a delay, and lets frames begin after these gaps. */
async function startDelay(ms: number, gaps: number[]) {
  const startedAt = performance.now();
  const run = vi.fn(() => performance.now() - startedAt);
  const timer = viewClock.setTimeout(run, ms);
  for (const gap of gaps) {
    await vi.advanceTimersByTimeAsync(gap);
    for (const [id, draw] of [...askedFor]) if (askedFor.delete(id)) draw(performance.now());
  }
  return { run, timer };
}

test.each([
  ['frames on time add nothing', [16, 16], 1200],
  ['a slow first frame is made up for', [3, 70], 1256],
  ['a clock that jumps adds nothing', [16, 600], 1200],
  ['a hidden page, which draws nothing, keeps its time', [], 1200],
])('%s', async (_, gaps, expected) => {
  const { run } = await startDelay(1200, gaps);
  await vi.runAllTimersAsync();
  expect(run).toHaveReturnedWith(expected);
  expect(run).toHaveBeenCalledOnce();
  expect(askedFor.size).toBe(0);
});

test('a delay can be cancelled while it makes up for a slow frame', async () => {
  const { run, timer } = await startDelay(1200, [3, 70]);
  await vi.advanceTimersByTimeAsync(1150);
  viewClock.clearTimeout(timer);
  await vi.runAllTimersAsync();
  expect(run).not.toHaveBeenCalled();
});

test.each([650, 5000])('a delay of %i ms with no countdown asks for no frame', async (ms) => {
  countdown = null;
  const { run } = await startDelay(ms, []);
  await vi.advanceTimersByTimeAsync(1);
  expect(askedFor.size).toBe(0);
  await vi.runAllTimersAsync();
  expect(run).toHaveReturnedWith(ms);
});

test('a cancelled delay leaves no request for a frame', async () => {
  const { timer } = await startDelay(1200, [16]);
  expect(askedFor.size).toBe(1);
  viewClock.clearTimeout(timer);
  expect(askedFor.size).toBe(0);
});

/**
 * Replaces the page's clock with one that moves only when told. Playwright's own takes a real task
 * for every timer, and keeps a log that grows.
 */
export const real = {
  now: performance.now.bind(performance),
  frame: requestAnimationFrame.bind(window),
  pause: (delay: number) => scheduler.postTask(() => undefined, { delay }),
};

/** An interval drives no flow, and the heartbeat's would be most of the soak's work. */
const REAL_MS_BETWEEN_REPEATS = 200;

const timeouts = new Map<number, { at: number; run: () => void }>();
const intervals = new Map<number, { at: number; run: () => void; every: number }>();
const frames = new Map<number, FrameRequestCallback>();
let [now, lastId, repeatedAt] = [0, 0, 0];

export function installClock(start: number): void {
  const cancel = (id: number): boolean => timeouts.delete(id) || intervals.delete(id);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return (this.firstReadAt ??= now);
    },
  });
  Object.assign(window, {
    Date: class extends Date {
      constructor(...parts: [number] | []) {
        super(...((parts.length > 0 ? parts : [start + now]) as [number]));
      }
      static override now = (): number => start + now;
    },
    setTimeout: (run: () => void, ms = 0) => (
      timeouts.set(++lastId, { at: now + ms, run }),
      lastId
    ),
    setInterval(run: () => void, every: number) {
      intervals.set(++lastId, { at: now + every, run, every });
      return lastId;
    },
    clearTimeout: cancel,
    clearInterval: cancel,
    requestAnimationFrame: (draw: FrameRequestCallback) => (frames.set(++lastId, draw), lastId),
    cancelAnimationFrame: (id: number) => frames.delete(id),
  });
}

/** Jumps ahead. What has fallen due runs once, in order, as when a computer wakes. */
export function jump(ms: number): void {
  now += Math.ceil(ms);
  const due = [...timeouts].filter(([, { at }]) => at <= now).sort(([, a], [, b]) => a.at - b.at);
  for (const [id, { run }] of due) if (timeouts.delete(id)) run();
  if (real.now() - repeatedAt < REAL_MS_BETWEEN_REPEATS) return;
  repeatedAt = real.now();
  for (const interval of intervals.values()) {
    if (interval.at > now) continue;
    interval.at = now + interval.every;
    interval.run();
  }
}

export function drawFrame(): void {
  for (const [id, draw] of [...frames]) if (frames.delete(id)) draw(now);
}

export function countTimers(): number {
  return timeouts.size + intervals.size + frames.size;
}

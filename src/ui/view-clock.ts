import { tick } from 'svelte';

const FRAME_MS = 17;
const LATE_FRAME_MS = 20;
/** A longer wait for a frame is a hidden page, or a clock that jumped. */
const STALL_MS = 250;
/** Nobody misses a few frames of a longer delay, and a still screen must ask for none. */
const LONGEST_WATCHED_MS = 3000;

interface Timer {
  id?: number;
  isCleared?: boolean;
}

/** If the coming frame is late, as a new screen's first is, tells how much time that has cost. */
function onLateFrame(report: (lostMs: number) => void): void {
  // Lays the page out now, which the frame would otherwise do in the delay's time.
  document.body.getBoundingClientRect();
  const askedAt = performance.now();
  requestAnimationFrame((begunAt) => {
    requestAnimationFrame(() => {
      const waited = performance.now() - askedAt;
      const gap = waited - Math.max(begunAt - askedAt, 0);
      if (gap > LATE_FRAME_MS && waited < STALL_MS) report(waited - FRAME_MS);
    });
  });
}

/** Starts a chart's delays once the page shows their state, so that building a view takes none of the time. */
export const viewClock = {
  setTimeout(run: () => void, ms: number): Timer {
    const timer: Timer = {};
    void tick().finally(() => {
      if (timer.isCleared) return;
      let owedMs = 0;
      if (ms <= LONGEST_WATCHED_MS) onLateFrame((lostMs) => (owedMs = lostMs));
      timer.id = window.setTimeout(() => {
        if (owedMs) timer.id = window.setTimeout(run, owedMs);
        else run();
      }, ms);
    });
    return timer;
  },
  clearTimeout(timer: Timer): void {
    timer.isCleared = true;
    clearTimeout(timer.id);
  },
};

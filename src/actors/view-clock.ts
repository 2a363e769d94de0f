import { tick } from 'svelte';

const FRAME_MS = 17;
const LATE_FRAME_MS = 20;
/** A longer wait for a frame is a hidden page, or a clock that jumped. */
const STALL_MS = 250;

interface Timer {
  id?: number;
  frame: number;
  isCleared?: boolean;
  /** Time lost to a late frame, which is added to the delay. */
  owedMs?: number;
}

/** Notes what is lost if the coming frame is late, as a new screen's first is. */
function watchFrame(timer: Timer): void {
  // Lays the page out now, which the frame would otherwise do in the delay's time.
  document.body.getBoundingClientRect();
  const askedAt = performance.now();
  timer.frame = requestAnimationFrame((begunAt) => {
    timer.frame = requestAnimationFrame(() => {
      const waited = performance.now() - askedAt;
      const gap = waited - Math.max(begunAt - askedAt, 0);
      if (gap > LATE_FRAME_MS && waited < STALL_MS) timer.owedMs = waited - FRAME_MS;
    });
  });
}

/**
 * Starts a chart's delays once the page shows their state, so that building a view takes none of
 * the time. One that begins while a `data-countdown` is on the page also makes up for a late frame.
 */
export const viewClock = {
  setTimeout(run: () => void, ms: number): Timer {
    const timer: Timer = { frame: 0 };
    void tick().finally(() => {
      if (timer.isCleared) return;
      // Only a visible countdown needs this accuracy, and a still screen must request no frames.
      if (document.querySelector('[data-countdown]')) watchFrame(timer);
      timer.id = window.setTimeout(() => {
        // A hidden page draws no frames, so its requests would pile up.
        cancelAnimationFrame(timer.frame);
        if (timer.owedMs) timer.id = window.setTimeout(run, timer.owedMs);
        else run();
      }, ms);
    });
    return timer;
  },
  clearTimeout(timer: Timer): void {
    timer.isCleared = true;
    cancelAnimationFrame(timer.frame);
    clearTimeout(timer.id);
  },
};

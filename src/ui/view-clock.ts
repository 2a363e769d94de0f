import { tick } from 'svelte';

interface Timer {
  id?: number;
  isCleared?: boolean;
}

/** Starts a chart's delays once the page shows their state, so that building a view takes none of the time. */
export const viewClock = {
  setTimeout(run: () => void, ms: number): Timer {
    const timer: Timer = {};
    void tick().finally(() => {
      if (timer.isCleared) return;
      // Lays the page out now, which its first frame would otherwise do in the delay's time.
      document.body.getBoundingClientRect();
      timer.id = window.setTimeout(run, ms);
    });
    return timer;
  },
  clearTimeout(timer: Timer): void {
    timer.isCleared = true;
    clearTimeout(timer.id);
  },
};

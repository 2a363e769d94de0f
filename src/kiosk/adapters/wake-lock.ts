/** Returns a function that says whether the screen should be kept awake. */
export function createWakeLock(): (wanted: boolean) => void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  // One after another, so that quick changes never leave a second lock held.
  const settle = (): void => {
    lock = lock
      .then(async (held) => {
        if (!isWanted) return held?.release().then(() => undefined);
        return held && !held.released ? held : navigator.wakeLock.request('screen');
      })
      // A hidden page, a low battery and plain HTTP all refuse.
      .catch(() => undefined);
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', settle);

  return (wanted) => {
    if (wanted === isWanted) return;
    isWanted = wanted;
    settle();
  };
}

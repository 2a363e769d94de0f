/** The service worker, which keeps a static host's app working offline and brings its updates. */

const CHECK_INTERVAL_MS = 15 * 60_000;

/** Returns a function that moves the page to the new version. */
export function workOffline(onUpdateReady: () => void): () => void {
  const reload = (): void => {
    location.reload();
  };
  // There are no service workers on plain HTTP, and the dev server has none to offer.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return reload;

  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let hadWorker = serviceWorker.controller !== null;
  let isApplying = false;

  const reportWaiting = (): void => {
    if (registration?.waiting && serviceWorker.controller) onUpdateReady();
  };
  serviceWorker.addEventListener('controllerchange', () => {
    if (isApplying) reload();
    // Another tab has moved on, and this one's files are gone from the cache.
    else if (hadWorker) onUpdateReady();
    hadWorker = true;
  });

  const register = async (): Promise<void> => {
    const found = await serviceWorker.register('sw.js');
    const watchInstalling = (): void =>
      found.installing?.addEventListener('statechange', reportWaiting);
    if (!registration) found.addEventListener('updatefound', watchInstalling);
    registration = found;
    watchInstalling();
    reportWaiting();
    await found.update();
  };
  // Offline it fails, and is tried again later.
  const check = (): void => void register().catch(() => undefined);
  check();
  setInterval(check, CHECK_INTERVAL_MS);

  return () => {
    isApplying = true;
    if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else reload();
  };
}

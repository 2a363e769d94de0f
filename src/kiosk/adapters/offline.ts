/** The service worker, which keeps a static host's app working offline and brings its updates. */
import { reload } from './reload.ts';

/** How often a static host is asked for a new version, and for changed settings. */
export const CHECK_INTERVAL_MS = 15 * 60_000;

/** Returns a function that moves the page to the new version. */
export function workOffline(onUpdateReady: () => void, mayReload: () => boolean): () => void {
  // There are no service workers on plain HTTP, and the dev server has none to offer.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return reload;

  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let hadWorker = serviceWorker.controller !== null;

  const reportWaiting = (): void => {
    if (registration?.waiting && serviceWorker.controller) onUpdateReady();
  };
  serviceWorker.addEventListener('controllerchange', () => {
    if (mayReload()) reload();
    // Another tab has moved on, or the worker took over late, with a visitor already here.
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
    if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else reload();
  };
}

/** Under the launcher a worker would only serve stale files. Returns the way to a new version. */
export function stayOnline(): () => void {
  if ('serviceWorker' in navigator) {
    void navigator.serviceWorker.getRegistration().then((found) => found?.unregister());
  }
  return reload;
}

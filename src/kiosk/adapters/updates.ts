/** The page's host: its settings file, and the service worker that keeps the app working offline. */
import { on } from 'svelte/events';
import { loadExhibit } from '../../exhibit/load.ts';
import type { Catalogue } from '../../locales/say.ts';
import { LAUNCHER_HEADER } from '../../protocol/launcher.ts';
import { SETTINGS_FILE, problemOf, type LoadedSettings } from '../../settings/loaded.ts';
import {
  MAX_SETTINGS_BYTES,
  TOO_LARGE,
  readSettings,
  type KnownGames,
} from '../../settings/read.ts';
import type { SettingsFile, UpdatesPort } from '../ports.ts';
import { tokenHeaders } from './launcher.ts';

export function browserUpdates(games: KnownGames, english: Catalogue): UpdatesPort {
  // There are no service workers on plain HTTP, and the dev server has none to offer.
  const workers =
    'serviceWorker' in navigator && !import.meta.env.DEV ? navigator.serviceWorker : undefined;

  return {
    knownGames: games,

    async fetchSettings(signal) {
      const request = { cache: 'no-store', headers: tokenHeaders, signal } as const;
      const response = await fetch(SETTINGS_FILE, request);
      if (!response.headers.has(LAUNCHER_HEADER)) {
        return { hasLauncher: false, read: await publicFile(response, games) };
      }
      const loaded = (await response.json()) as LoadedSettings;
      return { hasLauncher: true, read: () => Promise.resolve(loaded) };
    },

    loadExhibit: (request, signal) =>
      loadExhibit({ root: new URL('.', location.href), english }, request, signal),

    // Not through workbox-window, which stops listening after the first update that comes late.
    async checkVersion() {
      if (!workers) return false;
      const registration = await workers.register('sw.js');
      // Offline it fails, but a version that came earlier may be waiting.
      await registration.update().catch(() => undefined);
      if (registration.installing) await once(registration.installing, 'statechange');
      return registration.waiting !== null && workers.controller !== null;
    },

    watchVersion(listener) {
      if (!workers) return () => undefined;
      // The first worker to take over brings the version that is running.
      let hadWorker = workers.controller !== null;
      return on(workers, 'controllerchange', () => {
        if (hadWorker) listener();
        hadWorker = true;
      });
    },

    async activateVersion() {
      const waiting = (await workers?.getRegistration())?.waiting;
      if (!workers || !waiting) return;
      waiting.postMessage({ type: 'SKIP_WAITING' });
      await once(workers, 'controllerchange');
    },

    dropOfflineCopy: () => void workers?.getRegistration().then((found) => found?.unregister()),
  };
}

function once(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** A static host's file, which anyone can read. One that says it is too large is not downloaded. */
async function publicFile(response: Response, games: KnownGames): Promise<SettingsFile['read']> {
  const { ok, status, headers } = response;
  // Some hosts answer for a missing file with index.html.
  if (status === 404 || (ok && headers.get('Content-Type')?.includes('html'))) {
    return () => Promise.resolve({ values: {}, secrets: {}, problems: [] });
  }
  if (!ok) throw new Error(`status ${status}`);
  if (Number(headers.get('Content-Length')) > MAX_SETTINGS_BYTES) {
    void response.body?.cancel();
    const problems = [problemOf(TOO_LARGE)];
    return async (lastGood) => ({ values: await lastGood(), secrets: {}, problems });
  }
  const bytes = new Uint8Array(await response.arrayBuffer());
  return async (lastGood) =>
    readSettings(bytes, {
      ...games,
      lastGood: { values: await lastGood(), secrets: {} },
      isPublic: true,
    });
}

import { DEFAULT_SETTINGS, WEEKDAYS } from '../../../machines/kiosk/settings.ts';
import { LAUNCHER_HEADER } from '../../protocol/launcher.ts';
import { SETTINGS_FILE, type LoadedSettings } from '../../settings/loaded.ts';
import { isLaunchersOwnPage, tokenHeaders } from './launcher.ts';
import { CHECK_INTERVAL_MS } from './offline.ts';
import { readDevice, writeDevice } from './storage/device.ts';

const TIMEOUT_MS = 4000;
const RETRY_MS = 500;

export interface VenueSettings extends LoadedSettings {
  /** False on a static host. */
  hasLauncher: boolean;
}

/** Reads the settings from the launcher, or from the file beside index.html. It never rejects. */
export async function fetchSettings(gameNames: readonly string[]): Promise<VenueSettings> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(SETTINGS_FILE, {
      cache: 'no-store',
      headers: tokenHeaders,
      signal,
    });
    if (response.headers.has(LAUNCHER_HEADER)) {
      return { ...((await response.json()) as LoadedSettings), hasLauncher: true };
    }
    return { ...(await readPublicFile(response, gameNames)), hasLauncher: false };
  } catch (error) {
    // A launcher that is slow to answer, as on a cold boot, must not be taken for a static host.
    if (isLaunchersOwnPage) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return fetchSettings(gameNames);
    }
    const message = `${SETTINGS_FILE} could not be fetched (${String(error)}). Its last values apply.`;
    return {
      values: await lastGoodValues(),
      secrets: {},
      problems: [{ message }],
      hasLauncher: false,
    };
  }
}

/** A static host has no nightly restart to bring an edited file in. */
export function watchSettings(
  inForce: LoadedSettings,
  gameNames: readonly string[],
  onChange: () => void,
): void {
  const check = async (): Promise<void> => {
    const { values } = await fetchSettings(gameNames);
    if (!isSame(values, inForce.values)) onChange();
  };
  setInterval(() => void check(), CHECK_INTERVAL_MS);
}

/** Whatever the order of their keys, which storage does not keep. */
function isSame(a: LoadedSettings['values'], b: LoadedSettings['values']): boolean {
  const keys = [...Object.keys(DEFAULT_SETTINGS), ...WEEKDAYS];
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}

async function readPublicFile(
  response: Response,
  gameNames: readonly string[],
): Promise<LoadedSettings> {
  // Some hosts answer for a missing file with index.html.
  const isMissing =
    response.status === 404 ||
    (response.ok && response.headers.get('Content-Type')?.includes('html'));
  if (!isMissing && !response.ok) throw new Error(`status ${response.status}`);

  let loaded: LoadedSettings = { values: {}, secrets: {}, problems: [] };
  if (!isMissing) {
    const { readPublicSettings } = await import('../../settings/read.ts');
    const lastGood = { values: await lastGoodValues(), secrets: {} };
    loaded = await readPublicSettings(response, { gameNames, lastGood });
  }
  writeDevice('lastGood', { values: loaded.values }).catch(() => undefined);
  return loaded;
}

async function lastGoodValues(): Promise<LoadedSettings['values']> {
  return (await readDevice('lastGood').catch(() => undefined))?.values ?? {};
}

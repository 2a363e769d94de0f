import { LAUNCHER_HEADER } from '../protocol/launcher.ts';
import { SETTINGS_FILE, type LoadedSettings } from '../settings/loaded.ts';
import { tokenHeaders } from './launcher.ts';
import { readDevice, writeDevice } from './storage/device.ts';

const PATIENCE_MS = 4000;

export interface VenueSettings extends LoadedSettings {
  /** False on a static host. */
  hasLauncher: boolean;
}

/** Reads the settings from the launcher, or from the file beside index.html. It never rejects. */
export async function fetchSettings(gameNames: readonly string[]): Promise<VenueSettings> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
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
    const message = `${SETTINGS_FILE} could not be fetched (${String(error)}). Its last values apply.`;
    return {
      values: await lastGoodValues(),
      secrets: {},
      problems: [{ message }],
      hasLauncher: false,
    };
  }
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
    const { MAX_SETTINGS_BYTES, readSettings } = await import('../settings/read.ts');
    const lastGood = { values: await lastGoodValues(), secrets: {} };
    // A file that says it is too large is not downloaded. Blank bytes draw the same refusal.
    const isHuge = Number(response.headers.get('Content-Length')) > MAX_SETTINGS_BYTES;
    if (isHuge) void response.body?.cancel();
    const bytes = isHuge
      ? new Uint8Array(MAX_SETTINGS_BYTES + 1)
      : new Uint8Array(await response.arrayBuffer());
    loaded = readSettings(bytes, { gameNames, lastGood, isPublic: true });
  }
  writeDevice('lastGood', { values: loaded.values }).catch(() => undefined);
  return loaded;
}

async function lastGoodValues(): Promise<LoadedSettings['values']> {
  // Stalled storage must not keep the kiosk from starting.
  const gaveUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const record = await Promise.race([readDevice('lastGood').catch(() => undefined), gaveUp]);
  return record?.values ?? {};
}

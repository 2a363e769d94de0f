import type { LoadedSettings } from './loaded.ts';
import { MAX_SETTINGS_BYTES, TOO_LARGE, readSettings, type ReadOptions } from './read.ts';

/** Reads a static host's settings file. One that says it is too large is not downloaded. */
export async function readPublicSettings(
  response: Response,
  options: ReadOptions,
): Promise<LoadedSettings> {
  if (Number(response.headers.get('Content-Length')) > MAX_SETTINGS_BYTES) {
    void response.body?.cancel();
    return {
      values: { ...options.lastGood?.values },
      secrets: {},
      problems: [{ message: TOO_LARGE }],
    };
  }
  return readSettings(new Uint8Array(await response.arrayBuffer()), { ...options, isPublic: true });
}

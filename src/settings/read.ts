/** Reads a settings file, in the page or in Node. docs/settings.md gives the rules. */
import { decode, lineAt } from './decode.ts';
import { KEYS, READERS, type FileValues, type Key } from './keys.ts';
import type { LoadedSettings, SettingsProblem } from './loaded.ts';
import { Mistake, choices, quote } from './mistake.ts';
import { nearest } from './nearest.ts';
import { entriesOf, parseObject, tidy, type Entry } from './syntax.ts';

export const MAX_SETTINGS_BYTES = 1_000_000;
export const TOO_LARGE = 'The file is over 1 MB. Check that it is the settings file.';

/** Enough for any honest file. Problems go to the console, `/health` and the staff screen. */
const MAX_PROBLEMS = 30;

/** What to do in place of each secret, where the file is public. */
const ON_THE_DEVICE: Partial<Record<Key, string>> = {
  staffPin: 'open the page once with ?staff and choose the PIN on the device.',
  dashboardToken: 'issue a new token and enter it under Dashboard on the staff screen.',
};

export type LastGood = Pick<LoadedSettings, 'values' | 'secrets'>;

export interface ReadOptions {
  gameNames: readonly string[];
  /** What the last reading came to. Wrong keys fall back on it. */
  lastGood?: LastGood;
  /** Whether anyone can fetch the file, which then cannot hold a secret. */
  isPublic?: boolean;
}

/** Never throws: whatever is wrong with the file is among the problems. */
export function readSettings(bytes: Uint8Array, options: ReadOptions): LoadedSettings {
  let text = '';
  try {
    if (bytes.length > MAX_SETTINGS_BYTES) {
      throw new Mistake(TOO_LARGE);
    }
    text = tidy(decode(bytes));
    return readEntries(text, entriesOf(parseObject(text)), options);
  } catch (error) {
    // Another error's message might quote the file.
    const { message, offset } =
      error instanceof Mistake ? error : new Mistake('The file cannot be read as settings.');
    return {
      values: { ...options.lastGood?.values },
      secrets: options.isPublic ? {} : { ...options.lastGood?.secrets },
      problems: [offset === undefined ? { message } : { line: lineAt(text, offset), message }],
    };
  }
}

function readEntries(text: string, entries: Entry[], options: ReadOptions): LoadedSettings {
  const { gameNames, lastGood, isPublic } = options;
  const good = new Map<Key, unknown>();
  const firstAt = new Map<Key, number>();
  const wanted = new Set<Key>();
  const problems: SettingsProblem[] = [];
  let unlisted = 0;

  // The message is made on demand, as finding a line means going through the text.
  const report = (offset: number, key: Key | undefined, message: () => string): void => {
    if (problems.length === MAX_PROBLEMS) unlisted++;
    else problems.push({ line: lineAt(text, offset), ...(key && { key }), message: message() });
  };

  for (const { name, word, offset, value } of entries) {
    if (word === '$schema') continue;
    const key = KEYS.find((known) => known.toLowerCase() === word);
    const meant = key ?? nearest(word, KEYS);
    const earlier = key && firstAt.get(key);
    if (meant) wanted.add(meant);

    const instead = isPublic && meant && ON_THE_DEVICE[meant];
    if (instead) {
      const why = 'because anyone can read this file on a static host';
      report(offset, meant, () => `"${meant}" is ignored, ${why}. Remove it, then ${instead}`);
    } else if (!key) {
      report(offset, meant, () => describeUnknown(name, meant));
    } else if (earlier !== undefined) {
      // There is no telling which of the two is the one intended.
      good.delete(key);
      report(offset, key, () => `"${key}" is also set on line ${lineAt(text, earlier)}. Keep one.`);
    } else {
      firstAt.set(key, offset);
      try {
        good.set(key, READERS[key](value, gameNames));
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        report(error.offset ?? offset, key, () => `"${key}" ${error.message}`);
      }
    }
  }
  if (unlisted > 0) problems.push({ message: `${unlisted} more problems are not listed.` });

  const before: Partial<FileValues> = { ...lastGood?.values, ...lastGood?.secrets };
  const { staffPin, dashboardToken, ...values }: Partial<FileValues> = Object.fromEntries(
    KEYS.filter((key) => wanted.has(key))
      .map((key) => [key, good.has(key) ? good.get(key) : before[key]] as const)
      .filter(([, value]) => value !== undefined),
  );
  const secrets = { ...(staffPin && { staffPin }), ...(dashboardToken && { dashboardToken }) };
  return { values, secrets: isPublic ? {} : secrets, problems };
}

function describeUnknown(name: string, meant: Key | undefined): string {
  const fix = meant ? `Did you mean "${meant}"?` : `Remove it, or use ${choices(KEYS)}.`;
  return `${quote(name)} is not a setting. ${fix}`;
}

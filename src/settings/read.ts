/** Reads a settings file, in the page or in Node. docs/settings.md gives the rules. */
import type { HeadlessGame } from '../../machines/game.ts';
import {
  KEYS,
  SETTINGS_TABLE,
  isManageable,
  type Key,
  type Secrets,
  type Settings,
} from '../../machines/kiosk/settings.ts';
import { venueOptionsOf, type ByGame, type VenueOptions } from '../../machines/venue-options.ts';
import { phrase, type Phrase } from '../locales/say.ts';
import { problemOf, type LoadedSettings, type SettingsProblem } from './loaded.ts';
import { Mistake, choices, nearest, quote } from './mistake.ts';
import { readValue } from './read-value.ts';
import { decode, entriesOf, lineAt, parseObject, tidy, type Entry } from './syntax.ts';

export const MAX_SETTINGS_BYTES = 1_000_000;
export const TOO_LARGE = phrase('settings.file.tooLarge');

/** Enough for any honest file. Problems go to the console, `/health` and the staff screen. */
const MAX_PROBLEMS = 30;

export type LastGood = Pick<LoadedSettings, 'values' | 'secrets'>;

/** All that the settings know of the games. */
export interface KnownGames {
  gameNames: readonly string[];
  /** What each of them takes under `gameOptions`. */
  venueOptions?: ByGame<VenueOptions>;
}

export function knownGames(
  games: readonly Pick<HeadlessGame, 'name' | 'venueOptions'>[],
): KnownGames {
  return { gameNames: games.map(({ name }) => name), venueOptions: venueOptionsOf(games) };
}

export interface ReadOptions extends KnownGames {
  /** What the last reading came to. Wrong keys fall back on it. */
  lastGood?: LastGood;
  /** Whether anyone can fetch the file, which then cannot hold a secret. */
  isPublic?: boolean;
  /** Whether it is a dashboard's, which cannot set what belongs to the kiosk alone. */
  isManaged?: boolean;
  /** The values that it will lie over. */
  beneath?: Partial<Settings>;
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
    const mistake =
      error instanceof Mistake ? error : new Mistake(phrase('settings.file.notSettings'));
    return refuseFile(mistake, text, options);
  }
}

/** When nothing in the file can be used, all the last good values stand. */
function refuseFile(
  { phrase, offset }: Mistake,
  text: string,
  { lastGood, isPublic }: ReadOptions,
): LoadedSettings {
  return {
    values: { ...lastGood?.values },
    secrets: isPublic ? {} : { ...lastGood?.secrets },
    problems: [problemOf(phrase, offset === undefined ? {} : { line: lineAt(text, offset) })],
  };
}

function readEntries(text: string, entries: Entry[], options: ReadOptions): LoadedSettings {
  const { gameNames, venueOptions, lastGood, isPublic, isManaged, beneath } = options;
  const good = new Map<Key, unknown>();
  const firstAt = new Map<Key, number>();
  // The keys that the file tries to set, rightly or wrongly. Any other goes back to its default.
  const wanted = new Set<Key>();
  const problems: SettingsProblem[] = [];
  let unlisted = 0;

  // The phrase is made on demand, as finding a line means going through the text.
  const report = (offset: number, key: Key | undefined, make: () => Phrase): void => {
    if (problems.length === MAX_PROBLEMS) unlisted++;
    else {
      const about = key && { key };
      const made = make();
      const named = { ...made, values: { ...about, ...made.values } };
      problems.push(problemOf(named, { line: lineAt(text, offset), ...about }));
    }
  };

  for (const { name, word, offset, value } of entries) {
    if (word === '$schema') continue;
    const key = KEYS.find((known) => known.toLowerCase() === word);
    const meant = key ?? nearest(word, KEYS);
    const earlier = key && firstAt.get(key);
    if (meant) wanted.add(meant);

    const row = meant && SETTINGS_TABLE[meant];
    if (isManaged && meant && !isManageable(meant)) {
      report(offset, meant, () => phrase('settings.managed.local'));
    } else if (isPublic && row?.kind === 'secret') {
      report(offset, meant, () => row.onTheDevice);
    } else if (!key) {
      report(offset, meant, () => describeUnknown(name, meant));
    } else if (earlier !== undefined) {
      // There is no telling which of the two is the one intended.
      good.delete(key);
      report(offset, key, () => phrase('settings.key.twice', { line: lineAt(text, earlier) }));
    } else {
      firstAt.set(key, offset);
      try {
        good.set(key, readValue(SETTINGS_TABLE[key], value, gameNames, venueOptions));
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        report(error.offset ?? offset, key, () => error.phrase);
      }
    }
  }

  const before: Partial<Settings> & Secrets = { ...lastGood?.values, ...lastGood?.secrets };
  const values: Record<string, unknown> = {};
  const secrets: Record<string, unknown> = {};
  for (const key of KEYS) {
    const value = good.has(key) ? good.get(key) : before[key];
    if (!wanted.has(key) || value === undefined) continue;
    if (SETTINGS_TABLE[key].kind !== 'secret') values[key] = value;
    else if (!isPublic) secrets[key] = value;
  }
  const { skipMenu, games = beneath?.games }: Partial<Settings> = values;
  if (skipMenu && (games ?? gameNames).length > 1) {
    delete values.skipMenu;
    report(firstAt.get('skipMenu') ?? 0, 'skipMenu', () => phrase('settings.skipMenu.several'));
  }
  if (unlisted > 0) problems.push(problemOf(phrase('settings.unlisted', { count: unlisted })));
  return { values, secrets, problems };
}

function describeUnknown(name: string, meant: Key | undefined): Phrase {
  const typed = quote(name);
  return meant
    ? phrase('settings.key.misspelt', { typed, meant })
    : phrase('settings.key.unknown', { typed, choices: choices(KEYS) });
}

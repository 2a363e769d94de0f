/** Settings from the dashboard. It and its kiosks both read them with this. */
import type { Settings } from '../../machines/kiosk/settings.ts';
import { phrase } from '../locales/say.ts';
import { MAX_MANAGED_BYTES, type ManagedTexts } from '../protocol/dashboard.ts';
import { problemOf, type LoadedSettings } from './loaded.ts';
import { readSettings, type KnownGames } from './read.ts';

export type ManagedReading = Pick<LoadedSettings, 'values' | 'problems'>;

export const MANAGED_TOO_LARGE = problemOf(
  phrase('settings.managed.tooLarge', { max: MAX_MANAGED_BYTES }),
);

/** One text, which lies over the values of `beneath`. */
export function readManagedText(
  text: string,
  games: KnownGames,
  beneath: Partial<Settings> = {},
): ManagedReading {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_MANAGED_BYTES) return { values: {}, problems: [MANAGED_TOO_LARGE] };
  return readSettings(bytes, { ...games, isManaged: true, beneath });
}

/** A key of the kiosk's own replaces the shared one whole. */
export function readManaged({ shared, own }: ManagedTexts, games: KnownGames): ManagedReading {
  const forAll = readManagedText(shared, games);
  const forOne = readManagedText(own, games, forAll.values);
  return {
    values: { ...forAll.values, ...forOne.values },
    problems: [...forAll.problems, ...forOne.problems],
  };
}

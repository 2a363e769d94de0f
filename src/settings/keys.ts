/** How each key's value is read. A mistake's message carries on from the key's name. */
import type { Node } from 'jsonc-parser';
import {
  LANGUAGES,
  SETTING_LIMITS,
  TOKEN_PATTERN,
  type Secrets,
  type Settings,
} from '../../machines/kiosk/settings.ts';
import { readOpeningHours, readTime } from './read-hours.ts';
import { Mistake, choices, quote } from './mistake.ts';
import { nearest } from './nearest.ts';
import { itemsOf, textOf, wordOf } from './syntax.ts';

/** Everything that a file can set. */
export type FileValues = Settings & Secrets;
export type Key = keyof FileValues;

type Reader<Value> = (node: Node, gameNames: readonly string[]) => Value;

function orNull<Value>(read: Reader<Value>): Reader<Value | null> {
  return (node, gameNames) => (wordOf(node) === 'null' ? null : read(node, gameNames));
}

function numberIn(
  { min, max }: { min: number; max: number },
  kind: 'whole number' | 'number',
): Reader<number> {
  return (node) => {
    const word = wordOf(node);
    const value = /^\+?\d+(\.\d+)?(e[-+]?\d+)?$/.test(word) ? Number(word) : NaN;
    if (value >= min && value <= max && (kind === 'number' || Number.isInteger(value))) {
      return value;
    }
    const form = kind === 'number' ? 'no unit and a point for decimals' : 'no unit';
    throw new Mistake(`must be a ${kind} from ${min} to ${max}, with ${form}.`, node);
  };
}

function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  return (node) => {
    const word = words.find((candidate) => candidate === wordOf(node));
    if (word) return word;
    throw new Mistake(`must be ${choices(words)}.`, node);
  };
}

function readBoolean(node: Node): boolean {
  const word = wordOf(node);
  if (word === 'true' || word === 'false') return word === 'true';
  throw new Mistake('must be true or false.', node);
}

function readTitle(node: Node): string {
  const { titleLength } = SETTING_LIMITS;
  const title = (textOf(node) ?? '').normalize().replace(/\s+/g, ' ');
  // Decoding leaves this mark for bytes in a legacy encoding, and there is no telling which one.
  if (title.includes('\uFFFD')) {
    throw new Mistake('has characters that cannot be read. Save the file as UTF-8.', node);
  }
  if (title && Array.from(title).length <= titleLength && !/\p{Cc}/u.test(title)) return title;
  throw new Mistake(`must be 1 to ${titleLength} printable characters, in double quotes.`, node);
}

function readGames(node: Node, gameNames: readonly string[]): string[] {
  const fix = `must list one or more of ${choices(gameNames)}, or be null for all.`;
  const games = itemsOf(node).map((item) => {
    const game = gameNames.find((name) => name.toLowerCase() === wordOf(item));
    if (game) return game;
    const typed = textOf(item) ?? '';
    const meant = nearest(typed, gameNames);
    throw new Mistake(meant ? `has no game ${quote(typed)}. Did you mean "${meant}"?` : fix, item);
  });
  if (games.length === 0) throw new Mistake(fix, node);
  return [...new Set(games)];
}

function readPin(node: Node): string | undefined {
  const pin = wordOf(node);
  if (pin === 'null') return undefined;
  const { min, max } = SETTING_LIMITS.pinLength;
  if (/^\d+$/.test(pin) && pin.length >= min && pin.length <= max) return pin;
  throw new Mistake(`must be ${min} to ${max} digits, or null for no staff screen.`, node);
}

function readAddress(node: Node): string {
  const text = (textOf(node) ?? '').normalize('NFKC');
  const address = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  // The message never quotes it, since a token may have been pasted in.
  if (!address)
    throw new Mistake('must be an address such as "https://scores.example.org/", or null.', node);
  if (address.username || address.password || address.search || address.hash) {
    throw new Mistake('must have no user name, ? or #. The token goes in "dashboardToken".', node);
  }
  return address.origin + address.pathname.replace(/\/*$/, '/');
}

function readToken(node: Node): string | undefined {
  if (wordOf(node) === 'null') return undefined;
  const token = (textOf(node) ?? '').normalize('NFKC');
  if (TOKEN_PATTERN.test(token)) return token;
  throw new Mistake(
    'must be what "gridlight dashboard token issue" printed, in double quotes.',
    node,
  );
}

export const READERS: { [K in Key]: Reader<FileValues[K]> } = {
  title: readTitle,
  language: oneOf(['auto', ...LANGUAGES]),
  games: orNull(readGames),
  idleSeconds: numberIn(SETTING_LIMITS.idleSeconds, 'whole number'),
  volume: numberIn(SETTING_LIMITS.volume, 'whole number'),
  screenInches: orNull(numberIn(SETTING_LIMITS.screenInches, 'number')),
  showCharts: readBoolean,
  openingHours: orNull(readOpeningHours),
  restartAt: readTime,
  staffPin: readPin,
  dashboard: orNull(readAddress),
  dashboardToken: readToken,
};

export const KEYS = Object.keys(READERS) as Key[];

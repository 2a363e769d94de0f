/** The kiosks' settings. Each version holds them all, so that going back to one is a copy. */
import { dequal } from 'dequal';
import { KEYS } from '../../../../machines/kiosk/settings.ts';
import { phrase } from '../../../locales/say.ts';
import { NO_SETTINGS, type ManagedSettings } from '../../../protocol/dashboard.ts';
import type { DeskSettings, SettingsEdit } from '../../../protocol/staff.ts';
import { explainProblem } from '../../../settings/loaded.ts';
import { readManagedText } from '../../../settings/managed.ts';
import type { KnownGames } from '../../../settings/read.ts';
import type { Query } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { changeAndLog, readChanges, type Author } from './changes.ts';
import { noSuchKiosk } from './tokens.ts';

interface Version {
  version: number;
  shared: string;
  /** By the kiosk's id, which outlasts its name. */
  own: Partial<Record<string, string>>;
}

const NONE_YET: Version = { version: 0, shared: '', own: {} };

async function latest(query: Query): Promise<Version> {
  const [found] = await query<Version>(
    'select version, shared, own from settings_versions order by version desc limit 1',
  );
  return found ?? NONE_YET;
}

function namesOf(query: Query): Promise<{ id: number; name: string }[]> {
  return query('select id, name from kiosks order by name');
}

export async function settingsFor(query: Query, kioskId: number): Promise<ManagedSettings> {
  const [found] = await query<ManagedSettings>(
    `select version, shared, coalesce(own ->> $1::text, '') as own from settings_versions
     order by version desc limit 1`,
    [String(kioskId)],
  );
  return found ?? NO_SETTINGS;
}

export async function readDeskSettings(query: Query): Promise<DeskSettings> {
  const { version, shared, own } = await latest(query);
  const texts = (await namesOf(query)).map(({ id, name }) => ({ name, text: own[id] ?? '' }));
  return { version, shared, own: texts, history: await readChanges(query, { ofSettings: true }) };
}

/** False if another server has made that version meanwhile. */
function addVersion(
  query: Query,
  { version, shared, own }: Version,
  change: Parameters<typeof changeAndLog>[3],
): Promise<boolean> {
  return changeAndLog(
    query,
    `insert into settings_versions values ($1, $2, $3::text::jsonb)
     on conflict do nothing returning version`,
    [version, shared, JSON.stringify(own)],
    { ...change, version },
  );
}

/** Gives the version that holds the text, which is a new one unless nothing has changed. */
export async function storeSettings(
  query: Query,
  edit: SettingsEdit,
  games: KnownGames,
  author: Author,
): Promise<number> {
  const { kiosk } = edit;
  // A browser's text box has only these line ends, and PostgreSQL no half of a surrogate pair.
  const text = edit.text.replace(/\r\n?/g, '\n').replace(/\p{Cs}/gu, '\uFFFD');
  const kiosks = await namesOf(query);
  const id = kiosks.find(({ name }) => name === kiosk)?.id;
  if (kiosk !== undefined && id === undefined) throw noSuchKiosk(kiosk);

  const last = await latest(query);
  const before = id === undefined ? last.shared : (last.own[id] ?? '');
  if (text === before) return last.version;
  if ((edit.before ?? before) !== before) {
    throw new Refusal(409, phrase('dashboard.refusals.editedMeanwhile'));
  }

  const beneath = id === undefined ? {} : readManagedText(last.shared, games).values;
  const { values, problems } = readManagedText(text, games, beneath);
  const phrases = problems.flatMap((problem) => explainProblem(problem).phrase ?? []);
  // New shared settings may no longer go with a kiosk's own.
  for (const other of id === undefined && phrases.length === 0 ? kiosks : []) {
    const [clash] = readManagedText(last.own[other.id] ?? '', games, values).problems;
    if (!clash) continue;
    phrases.push(phrase('dashboard.refusals.clash', { name: other.name, problem: clash.phrase }));
  }
  if (phrases.length > 0) throw new Refusal(422, ...phrases);

  const earlier = readManagedText(before, games, beneath).values as Record<string, unknown>;
  const keys = KEYS.filter((key) => !dequal(earlier[key], (values as typeof earlier)[key]));
  const version = last.version + 1;
  const texts = id === undefined ? { shared: text } : { own: { ...last.own, [id]: text } };
  const change = { ...author, action: 'settings', kiosk, detail: keys.join(', ') } as const;
  const isAdded = await addVersion(query, { ...last, ...texts, version }, change);
  return isAdded ? version : storeSettings(query, edit, games, author);
}

/** Makes a new version that is a copy of an earlier one. */
export async function goBackTo(query: Query, wanted: number, author: Author): Promise<void> {
  const [earlier] =
    wanted === 0
      ? [NONE_YET]
      : await query<Version>('select * from settings_versions where version = $1', [wanted]);
  if (!earlier) throw new Refusal(404, phrase('dashboard.refusals.noVersion', { version: wanted }));
  const version = (await latest(query)).version + 1;
  const change = { ...author, action: 'goBack', detail: String(wanted) } as const;
  if (!(await addVersion(query, { ...earlier, version }, change))) {
    await goBackTo(query, wanted, author);
  }
}

/** What a kiosk may send. Whatever passes here, the database accepts. */
import * as v from 'valibot';
import { MAX_DETAIL_LENGTH } from '../../../../machines/cause.ts';
import { scoring } from '../../../../machines/index.ts';
import { weeklyHours } from '../../../../machines/kiosk/setting-kinds.ts';
import { StoredPhrase } from '../../../../machines/phrase.ts';
import { DETAIL_NAME } from '../../../../machines/scores/counts.ts';
import { ANIMALS, COLOURS } from '../../../../machines/scores/entries.ts';
import { NO_USAGE, isSameUsage, minus, plus } from '../../../../machines/scores/usage.ts';
import {
  KIOSK_STATES,
  MAX_FAULTS,
  MAX_RESULTS,
  MAX_SETTINGS_PROBLEMS,
  MAX_USAGE_DAYS,
  type CheckIn,
  type UploadedResult,
} from '../../../protocol/dashboard.ts';

export const RESULT_ID = /^[\da-f]{32}$/i;
const LATEST_TIME = Date.UTC(9999, 0);

// Every check has its own message, because Valibot's quote the input, however long it is.
export const object = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> =>
  v.object(entries, ({ expected }) => (expected === 'Object' ? 'must be an object' : 'is missing'));

export const oneOf = <const Word extends string>(
  words: readonly Word[],
): v.GenericSchema<unknown, Word> => v.picklist(words, `must be one of ${words.join(', ')}`);

function upTo(most: number): v.GenericSchema<unknown, number> {
  const rule = `must be a number from 0 to ${most}`;
  return v.pipe(v.number(rule), v.minValue(0, rule), v.maxValue(most, rule));
}

export const countUpTo = (most: number): v.GenericSchema<unknown, number> =>
  v.pipe(upTo(most), v.integer('must be a whole number'));

const listOf = <Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item, 'must be a list'), v.maxLength(most, `must have at most ${most} items`));

/** Shortens text, and replaces what PostgreSQL cannot store: NUL, and half a surrogate pair. */
const freeText = (length: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.string('must be text'),
    v.transform((text) => text.slice(0, length).replace(/[\0\p{Cs}]/gu, '\uFFFD')),
  );

const milliseconds = v.pipe(upTo(LATEST_TIME), v.transform(Math.round));

function isDay(text: string): boolean {
  return (
    /^[1-9]\d{3}-\d\d-\d\d$/.test(text) &&
    (new Date(text).toJSON() as string | null)?.slice(0, 10) === text
  );
}

const hexDigits = v.pipe(
  v.string('must be text'),
  v.regex(RESULT_ID, 'must be 32 hex digits'),
  v.toLowerCase(),
);

export const resultSchema: v.GenericSchema<unknown, UploadedResult> = v.pipe(
  object({
    id: hexDigits,
    key: v.optional(hexDigits),
    game: oneOf([...scoring.keys()]),
    category: v.string('must be text'),
    score: upTo(Number.MAX_SAFE_INTEGER),
    outcome: oneOf(['won', 'lost', 'left']),
    ranked: v.boolean('must be true or false'),
    finishedAt: milliseconds,
    signature: v.optional(object({ colour: oneOf(COLOURS), animal: oneOf(ANIMALS) })),
    removed: v.optional(v.literal(true, 'must be true, or left out')),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues) return;
    const objection = scoring.get(dataset.value.game)?.objection(dataset.value);
    if (objection !== undefined) addIssue({ message: `is impossible: ${objection}` });
  }),
);

/** Its results are checked one by one, so that a bad one does not hold back the rest. */
export const uploadSchema = object({
  sentAt: milliseconds,
  results: listOf(v.unknown(), MAX_RESULTS),
});

const figures = { visits: countUpTo(1_000_000), games: countUpTo(1_000_000), playMs: milliseconds };

const day = v.pipe(v.string('must be text'), v.check(isDay, 'must be a date, as YYYY-MM-DD'));
const TALLY_ID = /^[\da-f]{16}$/;

const usageHour = v.pipe(
  object({
    day,
    hour: countUpTo(23),
    ...figures,
    tallies: v.optional(
      v.pipe(
        v.record(v.string(), object(figures), 'must be an object'),
        v.check(
          (tallies) => Object.keys(tallies).every((id) => TALLY_ID.test(id)),
          'must be named by 16 hex digits',
        ),
      ),
    ),
  }),
  v.check(
    ({ tallies = {}, ...totals }) =>
      isSameUsage(minus(Object.values(tallies).reduce(plus, NO_USAGE), totals), NO_USAGE),
    'must hold at least the sum of its tallies',
  ),
);

/** Its message is enough, so an explanation that is wrong is dropped and not refused. */
const explained = {
  message: freeText(500),
  phrase: v.fallback(v.optional(StoredPhrase), undefined),
  detail: v.fallback(v.optional(freeText(MAX_DETAIL_LENGTH)), undefined),
};
const cause = object(explained);
const fault = object({ at: milliseconds, ...explained });

/** A later release may count more. That is dropped, and the rest taken. */
const dayTally = object({
  day,
  id: v.pipe(v.string('must be text'), v.regex(TALLY_ID, 'must be 16 hex digits')),
  counts: v.pipe(
    v.record(v.string(), countUpTo(1_000_000), 'must be an object'),
    v.transform((counts) =>
      Object.fromEntries(Object.entries(counts).filter(([name]) => DETAIL_NAME.test(name))),
    ),
  ),
});

function knownZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return new Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
}

const DAY_OR_DATES = /^([a-z]{3}|(\d{4}-)?\d\d-\d\d(\.\.(\d{4}-)?\d\d-\d\d)?)$/;

const version = countUpTo(2 ** 31 - 1);

const health = object({
  state: oneOf(KIOSK_STATES),
  settingsProblems: listOf(cause, MAX_SETTINGS_PROBLEMS),
  storageProblem: v.optional(cause),
  backupProblem: v.optional(cause),
  hasStored: v.optional(v.boolean()),
  openingHours: v.nullable(
    v.pipe(
      weeklyHours.stored,
      v.check((hours) => Object.keys(hours).every((key) => DAY_OR_DATES.test(key))),
    ),
  ),
  timeZone: v.pipe(freeText(60), v.transform(knownZone)),
  managed: v.optional(
    object({
      applied: version,
      offered: v.optional(object({ version, refusal: v.optional(cause) })),
      overridden: listOf(freeText(40), 100),
    }),
  ),
});

export const checkInSchema: v.GenericSchema<unknown, CheckIn> = object({
  sentAt: milliseconds,
  version: freeText(40),
  faults: listOf(fault, MAX_FAULTS),
  usage: listOf(usageHour, MAX_USAGE_DAYS * 24),
  details: v.optional(v.array(dayTally, 'must be a list')),
  // A kiosk whose health cannot be read is still in touch.
  health: v.fallback(v.optional(health), undefined),
});

/** A valid value, or what is wrong with the input. */
export type Parsed<Value> = { value: Value } | { cause: string };

export function parse<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  name: string,
): Parsed<Value> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return { value: output };
  return { cause: `${v.getDotPath(issues[0]) ?? name} ${issues[0].message}` };
}

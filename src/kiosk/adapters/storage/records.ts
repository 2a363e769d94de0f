/** The stored formats. Each record names its version, and is validated when it is read. */
import * as v from 'valibot';
import { StoredSettings } from '../../../../machines/kiosk/settings.ts';
import { Count, StoredResult, StoredSignature } from '../../../../machines/stored.ts';

const version = v.literal(1);

export const BestRecord = v.object({
  version,
  game: v.string(),
  category: v.string(),
  score: Count,
  better: v.picklist(['higher', 'lower']),
});

export const ResultRecord = v.object({
  version,
  /** Random, so that it is unique across kiosks. */
  id: v.string(),
  /** Random too, and never shown. It proves to the dashboard that a kiosk holds this result. */
  key: v.optional(v.string()),
  game: v.string(),
  ...StoredResult.entries,
  finishedAt: v.number(),
  signature: v.optional(StoredSignature),
});
export type ResultRecord = v.InferOutput<typeof ResultRecord>;

/** A copy of each ranked result that has not been removed, for the indexes to order. */
export const RankRecord = v.omit(ResultRecord, ['key', 'outcome', 'ranked']);

export function rankRecord({
  key: _key,
  outcome: _outcome,
  ranked: _ranked,
  ...rank
}: ResultRecord): v.InferOutput<typeof RankRecord> {
  return rank;
}

/** A result that waits its `turn` to be uploaded, or one that the dashboard has refused. */
export const OutboxRecord = v.object({
  version,
  id: v.string(),
  turn: v.optional(v.number()),
  refusal: v.optional(v.string()),
  /** A removed result that a restore has discarded, kept until the dashboard hears of that. */
  discarded: v.optional(ResultRecord),
});

export function outboxRecord(id: string, queuedAt: number): v.InferOutput<typeof OutboxRecord> {
  return { version: 1, id, turn: -queuedAt };
}

/** Results are handled so many at a time, so that years of them never hold up a visitor. */
export const PAGE_SIZE = 250;

export const BacklogRecord = v.union([
  /** Results after this id still need ranking and queuing: database version 1 did neither. */
  v.object({ version, rankAfter: v.string() }),
  /** Of the results with ids in this range, a restore keeps only this JSON list. Null leaves it open. */
  v.object({
    version,
    keep: v.string(),
    after: v.string(),
    upTo: v.nullable(v.string()),
  }),
  /** A page of a backup's results, as JSON, and whether they replace the device's own copies. */
  v.object({ version, results: v.string(), replaces: v.boolean() }),
  /** A removed result, whose score a backup may have brought back as a best. */
  v.object({ version, removed: ResultRecord }),
]);
export type BacklogRecord = v.InferOutput<typeof BacklogRecord>;

const figures = { visits: Count, games: Count, playMs: Count };

const Counts = v.record(v.string(), Count);

/** One local day's usage, by hour. An hour's `tallies`, and the day's `details`, are parts by id. */
export const DayRecord = v.object({
  version,
  day: v.pipe(v.string(), v.isoDate()),
  hours: v.record(
    v.string(),
    v.object({ ...figures, tallies: v.optional(v.record(v.string(), v.object(figures))) }),
  ),
  details: v.optional(v.record(v.string(), Counts)),
});

export type DayRecord = v.InferOutput<typeof DayRecord>;

/** Usage that has been counted, and waits to be added to its days. */
export const AddedUsage = v.object({
  version,
  hours: v.array(v.object({ day: DayRecord.entries.day, hour: Count, ...figures })),
  details: v.optional(v.array(v.object({ day: DayRecord.entries.day, counts: Counts }))),
});

/** It may hold an `Explanation` too. That is checked when it is used, so a bad one loses no fault. */
export const FaultRecord = v.object({ version, at: v.number(), message: v.string() });

const SettingsRecord = v.object({ version, values: StoredSettings });

/** The `device` store holds one of each of these, under its name. The port says what most are for. */
export const DEVICE_RECORDS = {
  settings: SettingsRecord,
  lastGood: SettingsRecord,
  pin: v.object({ version, pin: v.string() }),
  wrongTries: v.object({ version, count: Count, lastAt: v.number() }),
  dashboardToken: v.object({ version, address: v.string(), token: v.string() }),
  usageSent: v.object({
    version,
    address: v.string(),
    day: v.string(),
    owedFrom: v.optional(v.string()),
  }),
  managed: v.object({
    version,
    address: v.string(),
    settingsVersion: Count,
    values: StoredSettings,
  }),
  visit: v.object({
    version,
    isCounted: v.boolean(),
    touchedAt: v.number(),
    stayedMs: v.optional(Count),
  }),
  whole: v.object({ version, backup: v.optional(v.string()) }),
  /** A random id for each restore by staff. A backup that lacks one is from before that restore. */
  restores: v.object({ version, ids: v.array(v.string()) }),
  /** The game in progress, and where and when it was played. The game validates `save`. */
  unfinished: v.object({
    version,
    game: v.string(),
    address: v.string(),
    save: v.unknown(),
    tab: v.optional(v.string()),
    savedAt: v.optional(v.number()),
  }),
  /** The latest result of a visit that has not ended. */
  latestResult: v.object({ version, id: v.string(), finishedAt: v.number() }),
  /** The results played since a restore began, which it must not discard. Absent at other times. */
  spared: v.object({ version, ids: v.array(v.string()) }),
};

export const Backup = v.object({
  format: v.literal('gridlight-backup'),
  version,
  madeAt: v.number(),
  bests: v.array(BestRecord),
  results: v.array(ResultRecord),
  days: v.array(DayRecord),
  settings: SettingsRecord,
  /** The ids of results that staff have removed. Backups from before top scores have none. */
  removed: v.optional(v.array(v.string()), []),
  /** The device's `restores`, if it has had any. */
  restores: v.optional(v.array(v.string())),
  /** Of all the other fields. Earlier releases wrote none. */
  checksum: v.optional(v.number()),
});
export type Backup = v.InferOutput<typeof Backup>;

/** The storage port in plain maps. tests/kiosk/storage.test.ts holds it to the real one. */
import { explain } from '../../../../machines/cause.ts';
import { beats, isListed, type Best, type Bests } from '../../../../machines/game.ts';
import type { Launch } from '../../../../machines/kiosk/context.ts';
import type { Fault } from '../../../../machines/kiosk/staff/context.ts';
import type { BoardName } from '../../../../machines/scores/entries.ts';
import { standingAmong } from '../../../../machines/scores/placing/standing.ts';
import { Trouble } from '../../../locales/cause.ts';
import { phrase } from '../../../locales/say.ts';
import { checksumOf } from '../../../protocol/backup-checksum.ts';
import { MAX_RESULTS, type UploadedResult } from '../../../protocol/dashboard.ts';
import { midnight } from '../../../scores/calendar.ts';
import { onBoard, topIds, topScores } from '../../../scores/top-scores.ts';
import type { DeviceRecords, Rankings, StoragePort } from '../../ports.ts';
import { compareFiles, comparer, hasOthers } from '../storage/backup-comparison.ts';
import { parseBackup } from '../storage/backup-file.ts';
import { byHour, mergedDay, talliedHours, usageAdder } from '../storage/days.ts';
import { dayTallies, detailsAdder, detailsIn, monthCounts } from '../storage/details.ts';
import { RECENT } from '../storage/ranks.ts';
import type { Backup, DayRecord, ResultRecord } from '../storage/records.ts';
import { isRecent, randomId } from '../storage/results.ts';
import type { SaveOptions } from '../storage/unfinished.ts';
import { totalsOf, usageHours } from '../storage/usage.ts';

export function inMemoryStorage(
  rankings: Rankings,
  date: () => Date,
  isUnderWay: SaveOptions['isUnderWay'] = () => false,
): StoragePort {
  const bests = new Map<string, Backup['bests'][number]>();
  const results = new Map<string, ResultRecord>();
  const days = new Map<string, DayRecord>();
  const removed = new Set<string>();
  /** The ids that wait, the newest last, and those that the dashboard has refused. */
  const queued = new Set<string>();
  const refused = new Set<string>();
  /** Removed results that a restore has discarded, which may still be queued. */
  const discarded = new Map<string, ResultRecord>();
  const device: Partial<DeviceRecords> = {};
  const faults: Fault[] = [];
  let unfinished: Launch | undefined;
  let latest: ResultRecord | undefined;
  let restores: string[] | undefined;
  const dayWith = usageAdder();
  const dayWithDetails = detailsAdder();

  function raiseBest(game: string, best: Best): void {
    const key = `${game} ${best.category}`;
    if (beats(best, bests.get(key)?.score)) bests.set(key, { ...best, version: 1, game });
  }

  function put(result: ResultRecord): void {
    results.set(result.id, result);
    for (const ids of [queued, refused]) ids.delete(result.id);
    queued.add(result.id);
  }

  const standing = (): ResultRecord[] => [...results.values()].filter(({ id }) => !removed.has(id));
  const listed = (board: BoardName, since?: Date): ResultRecord[] =>
    onBoard(rankings, standing(), board, since);

  /** A removed score must not live on as the game's best. */
  function dropBest(result: ResultRecord): void {
    const key = `${result.game} ${result.category}`;
    const best = bests.get(key);
    if (best?.score !== result.score) return;
    const [next] = listed(result);
    if (next) bests.set(key, { ...best, score: next.score });
    else bests.delete(key);
  }

  function uploadOf(id: string): UploadedResult | undefined {
    const record = results.get(id) ?? discarded.get(id);
    if (!record) return undefined;
    const { version: _version, ...result } = record;
    return removed.has(id) ? { ...result, removed: true } : result;
  }

  function addFrom(backup: Backup): void {
    for (const best of backup.bests) raiseBest(best.game, best);
    for (const id of backup.removed) removed.add(id);
    for (const result of backup.results) {
      const own = results.get(result.id);
      if (!own || (result.signature && !own.signature)) put({ ...result, ...own });
    }
    for (const result of backup.results) if (removed.has(result.id)) dropBest(result);
    for (const kept of backup.days) days.set(kept.day, mergedDay(kept, days.get(kept.day)));
    device.settings ??= backup.settings;
    delete device.usageSent;
  }

  function fillGaps(backup: Backup, withSettings = false): void {
    if (hasOthers(restores, backup.restores)) return;
    ({ restores } = backup);
    if (withSettings) delete device.settings;
    addFrom(backup);
  }

  function restore(backup: Backup): void {
    for (const id of queued) {
      const result = results.get(id);
      if (!removed.has(id)) queued.delete(id);
      else if (result) discarded.set(id, result);
    }
    for (const store of [bests, results, days, refused]) store.clear();
    delete device.settings;
    addFrom(backup);
    restores = [...(restores ?? []), randomId()];
  }

  const daysInOrder = (): DayRecord[] =>
    [...days.values()].sort((a, b) => a.day.localeCompare(b.day));

  return {
    readStored: promised(() => {
      const byGame: Record<string, Bests> = {};
      for (const { game, category, score } of bests.values()) {
        byGame[game] = { ...byGame[game], [category]: score };
      }
      const settings = device.settings?.values ?? {};
      return { bests: byGame, settings, hasPin: 'pin' in device, unfinished };
    }),
    storeBest: promised(raiseBest),
    storeResult: promised((game, result) => {
      const id = randomId();
      latest = { version: 1, id, key: randomId(), game, ...result, finishedAt: date().getTime() };
      put(latest);
      if (unfinished && isUnderWay(unfinished.game, unfinished.save)) unfinished = undefined;
      return id;
    }),
    recallResult: promised(() =>
      latest && isRecent(latest.finishedAt, date().getTime()) ? latest.id : undefined,
    ),
    forgetResult: promised(() => {
      latest = undefined;
    }),
    storeSave: promised((game, save) => {
      unfinished = save ? { game, save } : undefined;
    }),
    countUsage: promised((usage, at = date().getTime()) => {
      for (const hour of byHour(usage, at)) days.set(hour.day, dayWith(days.get(hour.day), hour));
      for (const added of detailsIn(usage, at)) {
        days.set(added.day, dayWithDetails(days.get(added.day), added));
      }
    }),
    settleUsage: () => Promise.resolve(),
    storeVisit: promised((visit) => {
      device.visit = visit ?? undefined;
    }),
    readUsage: promised((from, to, mostDays) =>
      talliedHours(
        daysInOrder()
          .filter(({ day }) => day >= from && day <= to)
          .slice(0, mostDays),
      ),
    ),
    readDetails: promised((from, to) =>
      dayTallies(daysInOrder().filter(({ day }) => day >= from && day <= to)),
    ),
    readTotals: promised(() => {
      const usage = usageHours(daysInOrder());
      const totals = { ...totalsOf(usage), results: results.size };
      const months = monthCounts(daysInOrder());
      return { usage, months, storage: { ...totals, setAside: 0, isPersistent: false } };
    }),

    readBoards: promised((period) => ({
      source: 'here',
      boards: topScores(rankings, standing(), period, date()),
    })),
    readStanding: promised((id) => {
      const result = results.get(id);
      const ranking = result && rankings.get(result.game);
      if (!ranking || !isListed(ranking, result)) return null;
      const newestSince = (start: Date): ResultRecord[] =>
        listed(result, start)
          .sort((a, b) => b.finishedAt - a.finishedAt)
          .slice(0, RECENT.results);
      return standingAmong(result, ranking.better, {
        today: listed(result, midnight(date())),
        bestEver: listed(result),
        recent: newestSince(midnight(date(), -RECENT.days)),
        latest: ranking.histograms?.includes(result.category)
          ? newestSince(new Date(0))
          : undefined,
      });
    }),
    storeSignature: promised((id, signature) => {
      const result = results.get(id);
      if (!result) throw new Trouble(phrase('cause.storage.unsigned'));
      put({ ...result, signature });
    }),
    removeResults: promised((ids) => {
      for (const id of ids) {
        const result = removed.has(id) ? undefined : results.get(id);
        removed.add(id);
        if (!result) continue;
        put(result);
        dropBest(result);
      }
    }),

    deleteOld: promised(({ before, hasDashboard }) => {
      const spared = topIds(rankings, standing(), date());
      for (const { id, finishedAt } of [...results.values(), ...discarded.values()]) {
        if (finishedAt >= before || spared.has(id)) continue;
        if (hasDashboard && removed.has(id) && queued.has(id)) continue;
        for (const store of [results, discarded, queued, refused]) store.delete(id);
      }
      return null;
    }),

    readOutbox: promised(() =>
      [...queued]
        .reverse()
        .slice(0, MAX_RESULTS)
        .flatMap((id) => uploadOf(id) ?? []),
    ),
    settleOutbox: promised((sent, receipt) => {
      sent.forEach((result, at) => {
        if (JSON.stringify(uploadOf(result.id)) !== JSON.stringify(result)) return;
        queued.delete(result.id);
        if (receipt.refused.some(({ index }) => index === at)) refused.add(result.id);
      });
    }),
    outboxStatusOf: promised((id) =>
      queued.has(id) ? 'queued' : refused.has(id) ? 'refused' : 'uploaded',
    ),
    countOutbox: promised(() => ({ waiting: queued.size, refused: refused.size })),
    hasUnsent: promised(() => queued.size > 0),

    readDevice: (name) => Promise.resolve(device[name]),
    writeDevice(name, record) {
      device[name] = record;
      return Promise.resolve();
    },
    storeFirstPin: promised((pin) => {
      if (device.pin) throw new Trouble(phrase('cause.storage.hasPin'));
      device.pin = { pin };
    }),

    makeBackup: promised(() => {
      const backup: Backup = {
        format: 'gridlight-backup',
        version: 1,
        madeAt: date().getTime(),
        bests: [...bests.values()],
        results: [...results.values()],
        days: daysInOrder(),
        settings: { version: 1, values: device.settings?.values ?? {} },
        removed: [...removed],
        ...(restores && { restores }),
      };
      return new Blob([JSON.stringify({ ...backup, checksum: checksumOf(backup) })]);
    }),
    compareBackups: comparer(rankings, (fresh, kept, limit) =>
      compareFiles(fresh, kept, 'settings' in device, limit),
    ),
    async readBackup(file) {
      const reading = await parseBackup(file);
      if ('flaw' in reading) return reading;
      const { backup } = reading;
      return {
        backup: {
          ...totalsOf(usageHours(backup.days)),
          results: backup.results.length,
          madeAt: backup.madeAt,
          fillGaps: promised((withSettings) => fillGaps(backup, withSettings)),
          restore: promised(() => restore(backup)),
        },
      };
    },
    clearBacklog: () => Promise.resolve(),

    probe: () => Promise.resolve(),
    logFault: (error, why = explain(error)) =>
      void faults.unshift({ at: date().getTime(), message: String(error), ...why }),
    readFaults: () => Promise.resolve([...faults]),
  };
}

/** Makes a plain function answer as storage does: with a promise, which rejects if it throws. */
function promised<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Promise<Answer> {
  return (...given) => new Promise((resolve) => resolve(work(...given)));
}

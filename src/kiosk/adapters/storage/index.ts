/** The storage port, on IndexedDB. docs/running.md lists the stores. */
import type { Stored } from '../../../../machines/kiosk/context.ts';
import { Trouble } from '../../../locales/cause.ts';
import { phrase } from '../../../locales/say.ts';
import type { Rankings, StoragePort } from '../../ports.ts';
import { clearBacklog } from './backlog.ts';
import { makeBackup } from './backup.ts';
import { transact } from './database.ts';
import { readDevice, readIn, writeDevice } from './device.ts';
import { logFault, readFaults } from './faults.ts';
import { deleteOld } from './old-results.ts';
import { countOutbox, hasUnsent, outboxStatusOf, readOutbox, settleOutbox } from './outbox.ts';
import { readBoards, readStanding, removeResults } from './ranks.ts';
import { probe, watched } from './probe.ts';
import { backupComparer, readBackup } from './restore.ts';
import { readBests, recallResult, storeBest, storeSignature } from './results.ts';
import { unfinishedGame, type SaveOptions } from './unfinished.ts';
import {
  countUsage,
  readDetails,
  readTotals,
  readUsage,
  settleUsage,
  storeVisit,
} from './usage.ts';

export interface StorageOptions extends SaveOptions {
  rankings: Rankings;
}

export function indexedDbStorage(options: StorageOptions): StoragePort {
  const { rankings } = options;
  const unfinished = unfinishedGame(options);
  if ('storage' in navigator) navigator.storage.persist().catch(logFault);
  return {
    readStored: async () => ({ unfinished: await unfinished.claim(), ...(await readKept()) }),
    storeBest,
    storeResult: (game, result) => watched(unfinished.finish(game, result)),
    storeSave: unfinished.store,
    recallResult,
    forgetResult: () => writeDevice('latestResult', null),
    countUsage,
    settleUsage,
    storeVisit,
    readUsage,
    readDetails,
    readTotals,
    readBoards: (period) => readBoards(rankings, period),
    readStanding: (id) => readStanding(rankings, id),
    storeSignature,
    removeResults: (ids) => removeResults(rankings, ids),
    deleteOld: (sweep) => deleteOld(rankings, sweep),
    readOutbox,
    settleOutbox,
    outboxStatusOf,
    countOutbox,
    hasUnsent,
    readDevice,
    writeDevice,
    async storeFirstPin(pin) {
      await transact([], async (work) => {
        if (await work.store('device').count('pin'))
          throw new Trouble(phrase('cause.storage.hasPin'));
        await work.store('device').add({ version: 1, pin }, 'pin');
      });
    },
    makeBackup: () => makeBackup(rankings),
    readBackup,
    compareBackups: backupComparer(rankings),
    clearBacklog: () => clearBacklog(rankings),
    probe,
    logFault,
    readFaults,
  };
}

function readKept(): Promise<Stored> {
  return transact(['bests'], async (work) => ({
    bests: await readBests(work),
    settings: (await readIn(work, 'settings'))?.values ?? {},
    hasPin: (await readIn(work, 'pin')) !== undefined,
  }));
}

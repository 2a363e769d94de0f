/** The storage port, on IndexedDB. docs/running.md lists the stores. */
import type { Stored } from '../../../../machines/kiosk/context.ts';
import type { Rankings, StoragePort } from '../../ports.ts';
import { clearBacklog } from './backlog.ts';
import { makeBackup } from './backup.ts';
import { transact } from './database.ts';
import { readDevice, readIn, writeDevice } from './device.ts';
import { logFault, readFaults } from './faults.ts';
import { countOutbox, outboxStatusOf, readOutbox, settleOutbox } from './outbox.ts';
import { readBoards, readStanding, removeResults } from './ranks.ts';
import { readBackup } from './restore.ts';
import { readBests, storeBest, storeResult, storeSignature } from './results.ts';
import { countUsage, readTotals, readUsage } from './usage.ts';

export interface StorageOptions {
  rankings: Rankings;
  /** Whether the game knows this save. One that it does not is set aside. */
  isSave: (game: string, save: unknown) => boolean;
  /** The page's query, such as `?game=minesweeper`. */
  address: string;
}

export function indexedDbStorage(options: StorageOptions): StoragePort {
  const { rankings, address } = options;
  if ('storage' in navigator) navigator.storage.persist().catch(logFault);
  return {
    readStored: () => readStored(options),
    storeBest,
    storeResult,
    storeSave: (game, save) => writeDevice('unfinished', save ? { game, save, address } : null),
    countUsage,
    readUsage,
    readTotals,
    readBoards: (period) => readBoards(rankings, period),
    readStanding: (id) => readStanding(rankings, id),
    storeSignature,
    removeResults: (ids) => removeResults(rankings, ids),
    readOutbox,
    settleOutbox,
    outboxStatusOf,
    countOutbox,
    readDevice,
    writeDevice,
    async storeFirstPin(pin) {
      await transact([], (work) => work.store('device').add({ version: 1, pin }, 'pin'));
    },
    makeBackup: () => makeBackup(rankings),
    readBackup,
    clearBacklog: () => clearBacklog(rankings),
    logFault,
    readFaults,
  };
}

function readStored({ isSave, address }: StorageOptions): Promise<Stored> {
  return transact(['bests'], async (work) => {
    let unfinished = await readIn(work, 'unfinished');
    if (unfinished && !isSave(unfinished.game, unfinished.save)) {
      await work.setAside('device', 'unfinished', unfinished);
      unfinished = undefined;
    }
    // An address that asks for a game of its own gets that one.
    if (unfinished?.address !== address && new URLSearchParams(address).has('game')) {
      unfinished = undefined;
    }
    return {
      bests: await readBests(work),
      settings: (await readIn(work, 'settings'))?.values ?? {},
      hasPin: (await readIn(work, 'pin')) !== undefined,
      unfinished: unfinished && { game: unfinished.game, save: unfinished.save },
    };
  });
}

/** Brings the database from any earlier version, 0 being none, to the present one. */
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { is } from 'valibot';
import { ResultRecord, outboxRecord, rankRecord } from './records.ts';

export const DATABASE_VERSION = 2;

export async function upgrade(
  database: IDBPDatabase,
  from: number,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
): Promise<void> {
  if (from < 1) {
    database.createObjectStore('bests', { keyPath: ['game', 'category'] });
    database.createObjectStore('results', { keyPath: 'id' });
    database.createObjectStore('days', { keyPath: 'day' });
    database.createObjectStore('faults', { autoIncrement: true });
    database.createObjectStore('device');
    database.createObjectStore('unreadable', { autoIncrement: true });
  }
  if (from < 2) {
    const ranks = database.createObjectStore('ranks', { keyPath: 'id' });
    ranks.createIndex('byScore', ['game', 'category', 'score', 'finishedAt']);
    ranks.createIndex('byTime', ['game', 'category', 'finishedAt']);
    const outbox = database.createObjectStore('outbox', { keyPath: 'id' });
    outbox.createIndex('byTurn', 'turn');
    database.createObjectStore('removals');

    const results: unknown[] = await transaction.objectStore('results').getAll();
    await Promise.all(
      results
        .filter((result) => is(ResultRecord, result))
        .flatMap((result) => [
          outbox.put(outboxRecord(result.id, result.finishedAt)),
          ...(result.ranked ? [ranks.put(rankRecord(result))] : []),
        ]),
    );
  }
}

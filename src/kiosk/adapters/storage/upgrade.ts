/** Brings the database from any earlier version, 0 being none, to the present one. */
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { BacklogRecord } from './records.ts';

export const DATABASE_VERSION = 3;

/** Nothing else can use storage meanwhile, so whatever grows with the data is left to the backlog. */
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
  }
  if (from < 3) {
    transaction.objectStore('outbox').createIndex('byRefusal', 'refusal');
    const backlog = database.createObjectStore('backlog', { autoIncrement: true });
    if (from === 1) await backlog.add({ version: 1, rankAfter: '' } satisfies BacklogRecord);
  }
}

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { is } from 'valibot';
import { beats, type Best, type Bests, type GameResult } from '../../machines/game.ts';
import { BestRecord, type ResultRecord } from './records.ts';

interface Schema extends DBSchema {
  bests: { key: [game: string, category: string]; value: unknown };
  results: { key: string; value: ResultRecord };
}

// Without this a write may be reported done, and still be lost to a power cut.
const DURABLE = { durability: 'strict' } as const;

/** What outlives the page, in IndexedDB. Every method rejects when storage is denied or full. */
export class ScoreStore {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** By game. A record that cannot be read is passed over. */
  async loadBests(): Promise<Record<string, Bests>> {
    const records = await (await this.#open()).getAll('bests');
    const bests: Record<string, Bests> = {};
    for (const record of records) {
      if (!is(BestRecord, record)) continue;
      bests[record.game] = { ...bests[record.game], [record.category]: record.score };
    }
    return bests;
  }

  /** Compares again here, since the game may have started without the stored bests. */
  async storeBest(game: string, best: Best): Promise<void> {
    const { category, score } = best;
    const { store, done } = (await this.#open()).transaction('bests', 'readwrite', DURABLE);
    const raise = async (): Promise<void> => {
      const standing = await store.get([game, category]);
      if (is(BestRecord, standing) && !beats(best, standing.score)) return;
      await store.put({ version: 1, game, category, score } satisfies BestRecord);
    };
    await Promise.all([raise(), done]);
  }

  async storeResult(game: string, result: GameResult): Promise<void> {
    const record = { version: 1, id: randomId(), game, ...result, finishedAt: Date.now() } as const;
    const { store, done } = (await this.#open()).transaction('results', 'readwrite', DURABLE);
    await Promise.all([store.add(record), done]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const connection = (this.#connection ??= openDB<Schema>('gridlight', 1, {
      upgrade(database) {
        database.createObjectStore('bests', { keyPath: ['game', 'category'] });
        database.createObjectStore('results', { keyPath: 'id' });
      },
      // A newer version in another tab cannot upgrade while this one holds the database.
      blocking: () => {
        this.#connection = undefined;
        void connection.then((database) => {
          database.close();
        });
      },
      terminated: () => (this.#connection = undefined),
    }));
    try {
      return await connection;
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }
}

/** Not `crypto.randomUUID`, which plain-HTTP pages lack. */
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

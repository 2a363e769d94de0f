/** The IndexedDB database. Everything here rejects when storage is denied or full. */
import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { is, type GenericSchema } from 'valibot';
import { Trouble } from '../../../locales/cause.ts';
import { inEnglish, phrase } from '../../../locales/say.ts';
import { PAGE_SIZE } from './records.ts';
import { DATABASE_VERSION, upgrade } from './upgrade.ts';

export type StoreName =
  | 'bests'
  | 'results'
  | 'ranks'
  | 'outbox'
  | 'removals'
  | 'backlog'
  | 'days'
  | 'faults'
  | 'device'
  | 'unreadable';
export type Store = IDBPObjectStore<unknown, StoreName[], StoreName, 'readwrite'>;

const OPEN_TIMEOUT_MS = 4000;

let connection: Promise<IDBPDatabase> | undefined;
/** Whether the opening waits for another tab to let go of an older version. */
let isBlocked = false;

function connect(): Promise<IDBPDatabase> {
  isBlocked = false;
  const opening = openDB('gridlight', DATABASE_VERSION, {
    upgrade(database, from, _to, transaction) {
      isBlocked = false;
      // Its failure aborts the opening, which reports it.
      upgrade(database, from, transaction).catch(() => abort(transaction));
    },
    blocked: () => (isBlocked = true),
    // A newer version in another tab cannot upgrade while this one holds the database.
    blocking() {
      connection = undefined;
      void opening.then((database) => {
        database.close();
      });
    },
    terminated: () => (connection = undefined),
  });
  opening.catch(() => (connection = undefined));
  return opening;
}

/** Storage that hangs must fail, or it would hang the staff screen that is there to report it. */
function withTimeout<Value>(opening: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(
        new Trouble(phrase(isBlocked ? 'cause.storage.blocked' : 'cause.storage.slow'), {
          message: inEnglish('cause.storage.slow'),
        }),
      );
    }, OPEN_TIMEOUT_MS);
    void opening.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

/** One transaction, in which a record that fails validation is set aside rather than lost. */
export class Work {
  readonly #transaction: IDBPTransaction<unknown, StoreName[], 'readwrite'>;

  constructor(transaction: IDBPTransaction<unknown, StoreName[], 'readwrite'>) {
    this.#transaction = transaction;
  }

  store(name: StoreName): Store {
    return this.#transaction.objectStore(name);
  }

  /** Ends it without waiting for the answers to its requests, which an unloading page never gets. */
  commit(): void {
    this.#transaction.commit();
  }

  async read<Value>(
    name: StoreName,
    key: IDBValidKey,
    schema: GenericSchema<Value>,
  ): Promise<Value | undefined> {
    const record: unknown = await this.store(name).get(key);
    if (record === undefined || is(schema, record)) return record;
    await this.setAside(name, key, record);
    return undefined;
  }

  async readAll<Value>(
    name: StoreName,
    schema: GenericSchema<Value>,
    range?: IDBKeyRange,
    most?: number,
  ): Promise<Value[]> {
    const records: unknown[] = await this.store(name).getAll(range, most);
    const sound = records.filter((record) => is(schema, record));
    if (sound.length === records.length) return sound;
    for (const [index, key] of (await this.store(name).getAllKeys(range, most)).entries()) {
      if (!is(schema, records[index])) await this.setAside(name, key, records[index]);
    }
    return sound;
  }

  async setAside(store: StoreName, key: IDBValidKey, record: unknown): Promise<void> {
    await this.store('unreadable').add({ version: 1, store, key, record, at: Date.now() });
    await this.store(store).delete(key);
    // A backup may still hold a sound copy.
    await this.store('device').delete('whole');
  }
}

export async function openDatabase(): Promise<IDBPDatabase> {
  try {
    return await withTimeout((connection ??= connect()));
  } catch (why) {
    const message = inEnglish('cause.storage.unopened', { why: String(why) });
    throw new Trouble(phrase('cause.storage.unopened'), { why, message });
  }
}

/** Does all of `task` or none of it, and resolves only once that is on the disk. */
export async function transact<Result>(
  names: readonly StoreName[],
  task: (work: Work) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase();
  // Without strict durability a write may be reported done, and still be lost to a power cut.
  const transaction = database.transaction<StoreName[], 'readwrite'>(
    [...names, 'device', 'unreadable'],
    'readwrite',
    {
      durability: 'strict',
    },
  );
  const attempt = async (): Promise<Result> => {
    try {
      return await task(new Work(transaction));
    } catch (error) {
      abort(transaction);
      throw error;
    }
  };
  const [result, ending] = await Promise.allSettled([attempt(), transaction.done]);
  if (result.status === 'rejected') throw result.reason;
  if (ending.status === 'rejected') throw ending.reason;
  return result.value;
}

/** A page of a store, in a transaction of its own. `last` is where the next begins, if one may follow. */
export function readPage<Value>(
  name: StoreName,
  schema: GenericSchema<Value>,
  after?: IDBValidKey,
): Promise<{ last?: IDBValidKey; records: Value[] }> {
  const range = after === undefined ? undefined : IDBKeyRange.lowerBound(after, true);
  return transact([name], async (work) => ({
    last: (await work.store(name).getAllKeys(range, PAGE_SIZE))[PAGE_SIZE - 1],
    records: await work.readAll(name, schema, range, PAGE_SIZE),
  }));
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // A failed request has aborted it already.
  }
}

import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { messageOf } from '../../user-error.ts';
import { withDatabaseErrors, type Database, type Query } from './database.ts';

const UPKEEP_MS = 3_600_000;

/** By default PGlite runs with fsync off (-F), so a power cut could lose what it has committed. */
const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((word) => word !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync', '-c', 'max_wal_size=64MB'],
];

interface EmscriptenFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number; flags: number }) => number } };
}

/** PGlite's own file system ignores fsync. This one passes it on to the disk. */
class SyncedFiles extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      (module as unknown as EmscriptenFiles).NODEFS.stream_ops.fsync = ({ nfd, flags }) => {
        // Windows refuses to sync what is open only for reading.
        const isWritable = (flags & 3) !== 0;
        if (nfd !== undefined && isWritable) fsyncSync(nfd);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** Only for the one process that has claimed the folder. With no folder, the data is in memory. */
export async function openPglite(folder?: string): Promise<Database> {
  const pglite = await withDatabaseErrors(() =>
    folder === undefined ? PGlite.create() : openFolder(folder),
  );
  const queryOn =
    (source: PGlite | Transaction): Query =>
    async <Row>(sql: string, values?: unknown[]) =>
      (await withDatabaseErrors(() => source.query<Row>(sql, values))).rows;

  // PGlite has no background workers to do this.
  const upkeep = setInterval(() => {
    pglite.query('vacuum analyze').catch((error: unknown) => {
      console.error(`The database could not be tidied: ${messageOf(error)}`);
    });
  }, UPKEEP_MS).unref();

  return {
    query: queryOn(pglite),
    transaction: (work) => pglite.transaction((inside) => work(queryOn(inside))),
    close() {
      clearInterval(upkeep);
      return pglite.close();
    },
  };
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    // Made under another name, so that an interrupted first start leaves no half-made database.
    const draft = `${folder}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, folder);
  }
  return PGlite.create({ fs: new SyncedFiles(folder), startParams: DURABLE_START });
}

import pg from 'pg';
import { UserError } from '../../user-error.ts';
import { withDatabaseErrors, type Database, type Query } from './database.ts';

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;

export function openPostgres(address: string): Database {
  if (!isAddress(address)) {
    throw new UserError(
      '--database takes an address such as postgres://user@host/name. ' +
        'In a password, write / ? # and @ as %2F %3F %23 and %40.',
    );
  }
  const types = new pg.TypeOverrides();
  // Times and counts all fit a number, which is how PGlite gives them.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: address,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: 'gridlight',
    keepAlive: true,
    types,
  });
  // A lost connection fails its query, and is replaced. With no listener, Node would also exit.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const queryOn =
    (source: pg.Pool | pg.PoolClient, timeoutMs?: number): Query =>
    async <Row>(text: string, values?: unknown[]) => {
      const request = { text, values, query_timeout: timeoutMs };
      return (await withDatabaseErrors(() => source.query(request))).rows as Row[];
    };

  return {
    query: queryOn(pool, QUERY_TIMEOUT_MS),
    async transaction(work) {
      const client = await withDatabaseErrors(() => pool.connect());
      // With no time limit, since a migration may be long.
      const query = queryOn(client);
      try {
        await query('begin isolation level read committed');
        await work(query);
        await query('commit');
      } finally {
        // Closing the connection rolls back whatever was not committed.
        client.release(true);
      }
    },
    close: () => pool.end(),
  };
}

function isAddress(text: string): boolean {
  const [, rest] = /^postgres(?:ql)?:\/\/[^/?#]*(.*)$/.exec(text) ?? [];
  // An unescaped / ? or # cuts a password short, and errors would quote its parts as host or name.
  return rest !== undefined && !/[@#]/.test(rest);
}

/** The little that the dashboard asks of PGlite and PostgreSQL, so that one set of SQL serves both. */
import { messageOf } from '../../user-error.ts';

export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

export interface Database {
  query: Query;
  transaction: (work: (query: Query) => Promise<void>) => Promise<void>;
  close: () => Promise<void>;
}

/** The database failed or cannot be reached. The message holds no password. */
export class DatabaseError extends Error {
  override name = 'DatabaseError';
}

/** Turns a driver's error into a `DatabaseError`. Its other fields may hold the password. */
export async function withDatabaseErrors<Result>(attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    const causes: unknown[] = error instanceof AggregateError ? error.errors : [error];
    throw new DatabaseError(causes.map(messageOf).join('; '));
  }
}

/** The little that the dashboard asks of PGlite and PostgreSQL, so that one set of SQL serves both. */
export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

export interface Database {
  query: Query;
  transaction: (work: (query: Query) => Promise<void>) => Promise<void>;
  close: () => Promise<void>;
}

/** The database failed or is away. The message holds no password. */
export class DatabaseError extends Error {
  override name = 'DatabaseError';
}

import { UserError } from '../../user-error.ts';
import type { Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

/** Any number would do, so long as every instance uses the same. */
const MIGRATION_LOCK = 4871;

/** Brings the schema up to date, wholly or not at all. Instances that start together take turns. */
export function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  return database.transaction(async (query) => {
    const [setting] = await query<{ server_encoding: string }>('show server_encoding');
    if (setting?.server_encoding !== 'UTF8') {
      throw new UserError('The database cannot hold all text. Create it with the encoding UTF8.');
    }

    await query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await query('create table if not exists schema_versions (version integer primary key)');
    const [latest] = await query<{ version: number | null }>(
      'select max(version) as version from schema_versions',
    );
    const found = latest?.version ?? 0;
    if (found > migrations.length) {
      throw new UserError(
        `The database has schema version ${found}, and this Gridlight knows only up to ` +
          `${migrations.length}. Upgrade Gridlight.`,
      );
    }

    for (const [index, statements] of migrations.entries()) {
      if (index < found) continue;
      for (const statement of statements) await query(statement);
      await query('insert into schema_versions values ($1)', [index + 1]);
    }
  });
}

import { UserError } from '../../user-error.ts';
import type { Database } from './database.ts';

/**
 * The statements that lead to each version of the schema. Add a version, and never change one.
 * Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table kiosks (
      id integer generated always as identity primary key,
      name text not null unique,
      token_hash text unique, -- null once revoked
      last_contact bigint,
      clock_ahead_ms bigint,
      version text,
      faults jsonb not null default '[]'
    )`,
    `create table results (
      id uuid primary key,
      kiosk_id integer not null references kiosks,
      game text not null,
      category text not null,
      score double precision not null,
      outcome text not null,
      ranked boolean not null,
      finished_at bigint not null,
      received_at bigint not null,
      colour text,
      animal text,
      signed_at bigint, -- when the signature was sent, by the kiosk's clock
      removed_at bigint,
      removed_by text, -- 'kiosk' or 'dashboard'
      standing double precision, -- the score, signed so that lower is better; null if on no board
      day date -- whose boards it is on; null if on none, or only on those of all time
    )`,
    `create index results_of_all_time on results (game, category, standing, finished_at, id)
      where standing is not null`,
    `create index results_of_a_day on results (game, category, day, standing, finished_at, id)
      where day is not null`,
    `create index results_removed_here on results (kiosk_id, removed_at)
      where removed_by = 'dashboard'`,
    `create index results_in_order on results (finished_at, id)`,
    `create table usage_hours (
      day date not null,
      hour integer not null,
      kiosk_id integer not null references kiosks,
      visits integer not null,
      games integer not null,
      play_ms bigint not null,
      primary key (day, hour, kiosk_id)
    )`,
  ],
  [
    'drop index results_removed_here',
    `create index results_removed on results (kiosk_id, removed_at) where removed_at is not null`,
  ],
  [
    'alter table results add column key text',
    `create table usage_tallies (
      day date not null,
      hour integer not null,
      id text not null,
      kiosk_id integer not null references kiosks on delete cascade, -- the first to send it
      visits integer not null,
      games integer not null,
      play_ms bigint not null,
      primary key (day, hour, id)
    )`,
    `create table heirs (
      kiosk_id integer not null references kiosks on delete cascade,
      source_id integer not null references kiosks on delete cascade,
      claimed_until bigint not null, -- the latest of the source's results that it has sent
      proven_until bigint, -- the latest of the source's secrets that it has shown
      primary key (kiosk_id, source_id)
    )`,
  ],
  [
    `alter table kiosks add column health jsonb,
      add column told_silent boolean not null default false, -- what the webhook last said of it
      add column told_cannot_store boolean not null default false`,
    `create table alerts (
      id integer generated always as identity primary key,
      text text not null,
      made_at bigint not null,
      due_at bigint not null,
      tries integer not null default 0,
      trouble text
    )`,
    `create table changes (
      id integer generated always as identity primary key,
      at bigint not null,
      who text not null,
      action text not null,
      kiosk text,
      detail text,
      version integer
    )`,
    `create table settings_versions (
      version integer primary key,
      shared text not null,
      own jsonb not null -- texts, by the kiosk's id
    )`,
    `create table deleted_removals (
      id uuid primary key,
      kiosk_id integer not null references kiosks on delete cascade,
      removed_at bigint not null
    )`,
    `create table day_tallies (
      day date not null,
      id text not null,
      kiosk_id integer not null references kiosks on delete cascade, -- the first to send it
      counts jsonb not null,
      total bigint not null,
      primary key (day, id)
    )`,
    'create index day_tallies_of_a_kiosk on day_tallies (kiosk_id, day)',
    'create index usage_hours_of_a_kiosk on usage_hours (kiosk_id, day)',
    'create index usage_tallies_of_a_kiosk on usage_tallies (kiosk_id, day, hour)',
    `create table month_counts (
      month date not null,
      kiosk_id integer not null references kiosks on delete cascade,
      counts jsonb not null,
      total bigint not null,
      primary key (month, kiosk_id)
    )`,
    `insert into month_counts
      select month, kiosk_id, jsonb_object_agg(name, count), sum(count) from (
        select date_trunc('month', day::timestamp)::date as month, kiosk_id, name, sum(count) as count
        from usage_hours, lateral (values
          ('visits', visits), ('games', games), ('hour ' || hour, visits)) as part (name, count)
        group by 1, 2, 3
      ) as sums group by month, kiosk_id`,
  ],
];

/** The key of a PostgreSQL advisory lock. Any number would do, if every server uses the same. */
const MIGRATION_LOCK = 4871;

/** Brings the schema up to date, wholly or not at all. Servers that start together take turns. */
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

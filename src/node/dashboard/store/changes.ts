/** The log of what staff have changed. Each entry is written by the statement that it is about. */
import type { Change } from '../../../protocol/staff.ts';
import type { Query } from '../database/database.ts';

const CHANGES_SHOWN = 200;

export type Author = Pick<Change, 'at' | 'who'>;

export function byCommand(): Author {
  return { at: Date.now(), who: '' };
}

/** Runs a statement that returns a row for what it changes, and logs that. False if it was nothing. */
export async function changeAndLog(
  query: Query,
  statement: string,
  values: unknown[],
  change: Change,
): Promise<boolean> {
  const rows = await query(
    `with changed as (${statement})
     insert into changes (at, who, action, kiosk, detail, version)
     select entry.* from changed, jsonb_to_record($${values.length + 1}::text::jsonb)
       as entry (at bigint, who text, action text, kiosk text, detail text, version integer)
     returning id`,
    [...values, JSON.stringify(change)],
  );
  return rows.length > 0;
}

/** The newest first. */
export async function readChanges(query: Query, { ofSettings = false } = {}): Promise<Change[]> {
  const rows = await query<{ change: Change }>(
    `select jsonb_strip_nulls(to_jsonb(changes) - 'id') as change from changes
     where version is not null or not $1 order by id desc limit ${CHANGES_SHOWN}`,
    [ofSettings],
  );
  return rows.map(({ change }) => change);
}

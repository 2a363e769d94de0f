/** The webhook's queue. Each step is one statement, so servers that share it never both act. */
import { SILENCE_MS, type Alert } from '../../../../machines/dashboard/alerts/chart.ts';
import type { KioskHealth } from '../../../protocol/dashboard.ts';
import type { Query } from '../database/database.ts';
import { isDueNow } from '../silence.ts';

/** How long a claim lasts. A server that dies with one leaves its alert to be sent again. */
const CLAIM_MS = 60_000;

export interface News {
  kind: 'silent' | 'back' | 'cannotStore' | 'stores';
  name: string;
  lastContact: number;
  health: KioskHealth | null;
}

interface Row extends Omit<News, 'kind'> {
  id: number;
  isSilent: boolean;
  cannotStore: boolean;
}

/** Only those whose state differs from what was last told, and those that may be closed. */
const CHANGED = `
  select id, name, last_contact as "lastContact", health, told_silent as "isSilent",
    told_cannot_store as "cannotStore"
  from kiosks where token_hash is not null and last_contact is not null
    and (told_silent <> (last_contact < $1)
      or told_cannot_store <> (health -> 'storageProblem' is not null))
  order by id`;

/** Queues one alert for each change. Silence counts only if this server `hasListened`. */
export async function queueNews(
  query: Query,
  { now, hasListened }: { now: number; hasListened: boolean },
  textOf: (news: News) => string,
): Promise<void> {
  for (const kiosk of await query<Row>(CHANGED, [now - SILENCE_MS])) {
    // It does nothing if another server was first, or the kiosk has checked in meanwhile.
    const tell = (column: string, value: boolean, kind: News['kind']): Promise<unknown> =>
      query(
        `with told as (
           update kiosks set ${column} = $2 where id = $1 and ${column} <> $2 and last_contact = $3
           returning id
         ) insert into alerts (text, made_at, due_at) select $4, $5::bigint, $5::bigint from told`,
        [kiosk.id, value, kiosk.lastContact, textOf({ ...kiosk, kind }), now],
      );

    if (kiosk.lastContact >= now - SILENCE_MS) {
      if (kiosk.isSilent) await tell('told_silent', false, 'back');
    } else if (!kiosk.isSilent && hasListened && isDueNow(kiosk.health, now)) {
      await tell('told_silent', true, 'silent');
    }
    const cannotStore = kiosk.health?.storageProblem !== undefined;
    if (cannotStore !== kiosk.cannotStore && (cannotStore || kiosk.health?.hasStored)) {
      await tell('told_cannot_store', cannotStore, cannotStore ? 'cannotStore' : 'stores');
    }
  }
}

export async function queueAlert(query: Query, text: string, now: number): Promise<void> {
  await query('insert into alerts (text, made_at, due_at) values ($1, $2, $2)', [text, now]);
}

/** Only ever the oldest, so that a recovery cannot overtake its failure. */
export async function claimAlert(query: Query, now: number): Promise<Alert | null> {
  const [alert] = await query<Alert>(
    `update alerts set due_at = $1::bigint + ${CLAIM_MS}, tries = tries + 1
     where id = (select min(id) from alerts) and due_at <= $1 returning id, text, tries`,
    [now],
  );
  return alert ?? null;
}

export async function strikeOff(query: Query, id: number): Promise<void> {
  await query('delete from alerts where id = $1', [id]);
}

export async function putOff(query: Query, id: number, until: number, why: string): Promise<void> {
  await query('update alerts set due_at = $2, trouble = $3 where id = $1', [id, until, why]);
}

/** Gives how many were dropped. */
export async function dropAlertsBefore(query: Query, time: number): Promise<number> {
  return (await query('delete from alerts where made_at < $1 returning id', [time])).length;
}

export async function readQueue(query: Query): Promise<{ waiting: number; trouble?: string }> {
  const [queue] = await query<{ waiting: number; trouble: string | null }>(
    'select count(*)::integer as waiting, max(trouble) as trouble from alerts',
  );
  return { waiting: queue?.waiting ?? 0, trouble: queue?.trouble ?? undefined };
}

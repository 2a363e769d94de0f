import type { CheckIn } from '../../../protocol/dashboard.ts';
import type { KioskStatus } from '../../../protocol/staff.ts';
import type { Contact } from '../clock.ts';
import type { Query } from '../database/database.ts';

/** Records that a kiosk has been in touch, and how far its clock is off. */
export async function noteContact(
  query: Query,
  kioskId: number,
  { sentAt, now }: Contact,
  checkIn?: Pick<CheckIn, 'version' | 'faults'>,
): Promise<void> {
  await query(
    `update kiosks set last_contact = $2, clock_ahead_ms = $3,
       version = coalesce($4, version), faults = coalesce($5::text::jsonb, faults)
     where id = $1`,
    [
      kioskId,
      now,
      sentAt - now,
      checkIn?.version ?? null,
      checkIn ? JSON.stringify(checkIn.faults) : null,
    ],
  );
}

export function readKiosks(query: Query, now: number): Promise<KioskStatus[]> {
  return query(
    `select name, token_hash is null as revoked, last_contact as "lastContact",
       $1 - last_contact as "silentMs", clock_ahead_ms as "clockAheadMs", version, faults
     from kiosks order by revoked, name`,
    [now],
  );
}

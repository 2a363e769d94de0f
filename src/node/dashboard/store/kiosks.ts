import { SILENCE_MS } from '../../../../machines/dashboard/alerts/chart.ts';
import type { CheckIn, KioskHealth } from '../../../protocol/dashboard.ts';
import type { KioskStatus } from '../../../protocol/staff.ts';
import type { Contact } from '../clock.ts';
import type { Query } from '../database/database.ts';
import { wasDueSince } from '../silence.ts';

/** Records that a kiosk has been in touch, and how far its clock is off. */
export async function noteContact(
  query: Query,
  kioskId: number,
  { sentAt, now }: Contact,
  checkIn?: Pick<CheckIn, 'version' | 'faults' | 'health'>,
): Promise<void> {
  await query(
    `update kiosks set last_contact = $2, clock_ahead_ms = $3,
       version = coalesce($4::text, version), faults = coalesce($5::text::jsonb, faults),
       health = case when $4 is null then health else $6::text::jsonb end
     where id = $1`,
    [
      kioskId,
      now,
      sentAt - now,
      checkIn?.version ?? null,
      checkIn ? JSON.stringify(checkIn.faults) : null,
      checkIn?.health ? JSON.stringify(checkIn.health) : null,
    ],
  );
}

export async function readKiosks(query: Query, now: number): Promise<KioskStatus[]> {
  const rows = await query<Omit<KioskStatus, 'health'> & { health: KioskHealth | null }>(
    `select name, token_hash is null as revoked, last_contact as "lastContact",
       $1 - last_contact as "silentMs", clock_ahead_ms as "clockAheadMs", version, faults, health
     from kiosks order by revoked, name`,
    [now],
  );
  return rows.map(({ health, ...kiosk }) => {
    const last = kiosk.lastContact ?? now;
    const isOff = now - last > SILENCE_MS && !wasDueSince(health, last, now);
    return { ...kiosk, ...(health && { health }), ...(isOff && { isOffAfterHours: true }) };
  });
}

import { version } from '../../../../package.json';
import { MAX_FAULTS, MAX_USAGE_DAYS } from '../../../protocol/dashboard.ts';
import { localDay, midnight } from '../../../scores/calendar.ts';
import { transact } from '../storage/database.ts';
import { readDevice, writeDevice } from '../storage/device.ts';
import { readFaults } from '../storage/faults.ts';
import { removeResults, type Rankings } from '../storage/ranks.ts';
import { DayRecord } from '../storage/records.ts';
import { usageHours } from '../storage/usage.ts';
import type { Client } from './client.ts';

/** Reports on the kiosk, with the usage that this dashboard may lack, and obeys its removals. */
export async function checkIn(
  client: Client,
  address: string,
  rankings: Rankings,
  signal: AbortSignal,
): Promise<void> {
  const today = localDay(new Date());
  const sent = await readDevice('usageSent');
  // The last day sent may have grown since. A clock that was set back must not skip today.
  const [from = ''] = sent?.address === address ? [sent.day, today].sort() : [];
  const range = IDBKeyRange.bound(from, localDay(midnight(new Date(), 1)), false, true);
  const days = await transact(['days'], (work) =>
    work.readAll('days', DayRecord, range, MAX_USAGE_DAYS),
  );
  const faults = (await readFaults())
    .slice(0, MAX_FAULTS)
    .map(({ at, message }) => ({ at, message }));

  const reply = await client.checkIn(
    { sentAt: Date.now(), version, faults, usage: usageHours(days) },
    signal,
  );
  await removeResults(rankings, reply.removed);
  const day = days.at(-1)?.day;
  if (reply.usageTaken && day && day !== from) await writeDevice('usageSent', { address, day });
}

/** Checks the staff PIN, and slows wrong tries down, across reloads too. */
import { clamp } from '../../../machines/plane.ts';
import { waitAfter } from '../../../machines/kiosk/staff/context.ts';
import { transact } from './storage/database.ts';
import { readDevice, writeDevice } from './storage/device.ts';
import { logFault } from './storage/faults.ts';

/** Also in memory, for when storage fails. */
let wrongTries = { count: 0, lastAt: 0 };

export async function recallWait(): Promise<number> {
  const stored = await readDevice('wrongTries').catch(logFault);
  if (stored && stored.count >= wrongTries.count) wrongTries = stored;
  const wait = waitAfter(wrongTries.count);
  // Clamped, or a clock that was set back would lock staff out.
  return clamp(wrongTries.lastAt + wait - Date.now(), 0, wait);
}

/** 0 for the right PIN, and else how long to wait. The launcher's PIN comes before the device's. */
export async function checkPin(tried: string, launcherPin: string | undefined): Promise<number> {
  const pin = launcherPin ?? (await readDevice('pin').catch(logFault))?.pin;
  wrongTries = { count: tried === pin ? 0 : wrongTries.count + 1, lastAt: Date.now() };
  await writeDevice('wrongTries', wrongTries).catch(logFault);
  return waitAfter(wrongTries.count);
}

/** Fails where there is a PIN already, so that this is never a way round one. */
export async function storePin(pin: string): Promise<undefined> {
  await transact([], (work) => work.store('device').add({ version: 1, pin }, 'pin'));
}

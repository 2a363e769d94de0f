/** The records of which a device has one each. */
import type { GenericSchema, InferOutput } from 'valibot';
import { transact, type Work } from './database.ts';
import { DEVICE_RECORDS } from './records.ts';

type Name = keyof typeof DEVICE_RECORDS;
type DeviceRecord<Key extends Name> = InferOutput<(typeof DEVICE_RECORDS)[Key]>;

export function readIn<Key extends Name>(
  work: Work,
  name: Key,
): Promise<DeviceRecord<Key> | undefined> {
  return work.read(
    'device',
    name,
    DEVICE_RECORDS[name] as unknown as GenericSchema<DeviceRecord<Key>>,
  );
}

export function readDevice<Key extends Name>(name: Key): Promise<DeviceRecord<Key> | undefined> {
  return transact([], (work) => readIn(work, name));
}

/** Null removes the record. */
export async function writeDevice<Key extends Name>(
  name: Key,
  fields: Omit<DeviceRecord<Key>, 'version'> | null,
): Promise<void> {
  await transact([], async (work) => {
    const store = work.store('device');
    await (fields ? store.put({ version: 1, ...fields }, name) : store.delete(name));
  });
}

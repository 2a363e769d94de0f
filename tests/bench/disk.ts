/**
 * A year of one kiosk's check-ins, compressed: two an hour in place of sixty, each with so many new
 * errors that it logs more than the sixty would. A real day first shows how much that is.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR, MIB, manyFaults, openCheckIns, sizeOf } from '../dashboard/support/check-ins.ts';
import type { Figure } from './figure.ts';

const DAYS = 365;
const LOG_TARGET = 48 * MIB;
const GROWTH_TARGET = 64 * MIB;

const inMib = (bytes: number): string => `${(bytes / MIB).toFixed(0)} MiB`;
const atMost = (name: string, bytes: number, target: number): Figure => ({
  name,
  value: inMib(bytes),
  target: `≤ ${inMib(target)}`,
  met: bytes <= target,
});

export async function benchDisk(): Promise<Figure[]> {
  const parent = mkdtempSync(join(tmpdir(), 'gridlight-'));
  const folder = join(parent, 'pglite');
  const { database, checkIn, logged } = await openCheckIns(folder);
  try {
    const atFirst = sizeOf(folder);
    const beforeDay = await logged();
    for (let minute = 0; minute < 24 * 60; minute++) await checkIn(HOUR / 60);
    const beforeYear = await logged();
    const realYear = (beforeYear - beforeDay) * DAYS;

    const sizes: number[] = [];
    const logs: number[] = [];
    for (let day = 0; day < DAYS; day++) {
      for (let nth = 0; nth < 48; nth++) await checkIn(HOUR / 2, manyFaults);
      sizes.push(sizeOf(folder));
      logs.push(sizeOf(join(folder, 'pg_wal')));
    }
    const year = (await logged()) - beforeYear;
    const [firstHalf, whole] = [Math.max(...sizes.slice(0, DAYS / 2)), Math.max(...sizes)];

    return [
      {
        name: 'Logged in the compressed year, beside a real one',
        value: inMib(year),
        target: `≥ ${inMib(realYear)}`,
        met: year >= realYear,
      },
      atMost('The log at its largest', Math.max(...logs), LOG_TARGET),
      atMost(`The folder at its largest, from ${inMib(atFirst)}`, whole, atFirst + GROWTH_TARGET),
      atMost('Growth of that in the second half of the year', whole - firstHalf, 4 * MIB),
    ];
  } finally {
    await database.close();
    rmSync(parent, { recursive: true });
  }
}

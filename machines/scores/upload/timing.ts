/** How often a kiosk talks to its dashboard. */
import { createRandom } from '../../random.ts';

export const CHECK_IN_MS = 60_000;

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

/** Doubles with each failure. A random cut of up to a quarter keeps kiosks from retrying at once. */
export function backOffMs(failures: number, seed: number): number {
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  return wait - createRandom(seed, failures)(0, wait / 4);
}

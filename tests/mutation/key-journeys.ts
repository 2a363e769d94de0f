import { isolated } from '../../src/diagram/isolated.ts';
import { journeysThrough } from '../model/paths.ts';
import { walk } from '../model/walk.ts';

// Under node_modules, which Stryker links into its sandbox.
export const KEY_JOURNEYS_FILE = 'node_modules/.gridlight-key-journeys.json';

/** Of a model's thousands of paths, the shortest for each way of ending. */
export function keyJourneys(entry, rules) {
  const samples = { ...entry, machine: isolated(entry.machine) };
  const seen = new Set();
  return journeysThrough(samples, rules).filter(({ scenario, path }) => {
    const { ending } = walk(samples, scenario, rules, path);
    const kind = JSON.stringify([scenario, path.slice(-2), ending]);
    return !seen.has(kind) && seen.add(kind);
  });
}

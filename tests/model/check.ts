import { isolated } from '../../src/diagram/isolated.ts';
import { transitionName, transitionsOf } from '../../src/diagram/structure.ts';
import { journeysThrough } from './paths.ts';
import { walk } from './walk.ts';

/** Walks every path, and names the transitions that none of them fired. */
export function checkModel(entry, rules) {
  const samples = { ...entry, machine: isolated(entry.machine) };
  const journeys = journeysThrough(samples, rules);

  const fired = new Set();
  for (const { scenario, path } of journeys) {
    for (const name of walk(samples, scenario, rules, path).fired) fired.add(name);
  }
  const all = transitionsOf(entry.machine).map(transitionName);
  return {
    paths: journeys.length,
    transitions: all.length,
    untaken: all.filter((name) => !fired.has(name)),
  };
}

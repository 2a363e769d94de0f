import { isolated } from '../../src/charts/alone.ts';
import { transitionName, transitionsOf } from '../../src/charts/structure.ts';
import { pathsThrough } from './paths.ts';
import { walk } from './walk.ts';

/** Walks every path of every scenario, shortest first, so that a failure is the shortest there is. */
export function checkModel(entry, rules) {
  const samples = { ...entry, machine: isolated(entry.machine) };
  const journeys = Object.keys(samples.scenarios)
    .flatMap((scenario) =>
      pathsThrough(samples, scenario, rules).map((path) => ({ scenario, path })),
    )
    .sort((a, b) => a.path.length - b.path.length);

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

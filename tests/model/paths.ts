/** Generates the paths through a machine, with `xstate/graph`. */
import { getAdjacencyMap, getShortestPaths } from 'xstate/graph';
import { candidateEvents } from '../../src/diagram/isolated.ts';

/**
 * Every edge of the machine's graph, each after the shortest path to its source. Shortest paths
 * alone would miss each transition that leads somewhere already reached. An event that a state
 * ignores is an edge too, so the tests also see that nothing happens.
 */
function pathsThrough(samples, scenario, rules, allows) {
  const options = {
    input: { ...samples.scenarios[scenario], now: () => 0 },
    events: (snapshot) =>
      candidateEvents(samples, scenario, snapshot)
        .filter(({ name }) => rules.allows?.(name, snapshot) ?? true)
        .filter(({ name }) => allows(name, snapshot, scenario))
        .map(({ name, event }) => ({ ...event, sampleName: name })),
    // The whole context would make the graph endless, so the rules say which of it matters.
    serializeState: (snapshot) => JSON.stringify([snapshot.value, rules.situation(snapshot)]),
    serializeEvent: ({ sampleName }) => sampleName,
    limit: 200_000,
  };
  const graph = getAdjacencyMap(samples.machine, options);
  return getShortestPaths(samples.machine, options).flatMap(({ state, steps }) => {
    const toSource = steps.slice(1).map(({ event }) => event.sampleName);
    const edges = Object.keys(graph[options.serializeState(state)].transitions);
    return edges.map((name) => [...toSource, name]);
  });
}

/** The paths of every scenario, shortest first, so that the first to fail is the shortest. */
export function journeysThrough(samples, rules, allows = () => true) {
  return Object.keys(samples.scenarios)
    .flatMap((scenario) =>
      pathsThrough(samples, scenario, rules, allows).map((path) => ({ scenario, path })),
    )
    .sort((a, b) => a.path.length - b.path.length);
}

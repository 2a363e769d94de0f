/** Walks every edge of a machine's graph, and every pair of edges. */
import type { AnyStateNode } from 'xstate';
import { ModelFailure } from './failure.ts';
import { routeTo, type Place, type Walker } from './walker.ts';
import { figure, pathInWords, serialised } from './words.ts';

const DEFAULT_LIMIT = 50_000;

export interface Graph {
  /** The end of every path, the shortest first. */
  places: Place[];
  /** Each place's node, which is the first place found that is like it. */
  nodes: Map<Place, Place>;
}

/** Places count as one if they have the same states, history, order of delays and situation. */
function keyOf(walker: Walker, place: Place): string {
  const { scenario, moment } = place;
  const { snapshot, timers, ended } = moment;
  const history = Object.entries(snapshot.historyValue as Record<string, AnyStateNode[]>);
  return (
    JSON.stringify([
      scenario,
      snapshot.value,
      history.map(([id, states]) => id + states.map((state) => state.id).join()).sort(),
      [...new Set(timers.map(({ event }) => event.type))],
      ended.map(({ id }) => id).sort(),
    ]) + serialised(walker.situationAt(place))
  );
}

function endless({ machine, options }: Walker, place: Place, count: number): Error {
  const tell = options.situation
    ? 'Make the option `situation` tell fewer states apart, such as by Math.min(count, 3)'
    : 'Leave steps out with the option `allows`';
  return new Error(
    `The graph of ${machine.id} seems endless: it still grows after ${figure(count)} steps, as by ` +
      `${pathInWords(routeTo(place).path)}.\n${tell}, or give \`random\`, or a higher \`limit\`.`,
  );
}

/**
 * Breadth first. A failure's path may go on through delays, so the search ends only when no shorter
 * one is left. An event that a state ignores is an edge too, which shows that nothing happens.
 */
export function walkEveryEdge(walker: Walker): Graph {
  const { limit = DEFAULT_LIMIT } = walker.options;
  const graph: Graph = { places: [], nodes: new Map() };
  const byKey = new Map<string, Place>();
  let shortest: ModelFailure | undefined;
  const add = (reach: () => Place | undefined): void => {
    let place;
    try {
      place = reach();
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      if (error.path.length < (shortest?.path.length ?? Infinity)) shortest = error;
    }
    if (!place) return;
    const key = keyOf(walker, place);
    const node = byKey.get(key) ?? place;
    byKey.set(key, node);
    graph.nodes.set(place, node);
    if (graph.places.push(place) > limit || place.depth > limit / 20) {
      throw shortest ?? endless(walker, place, graph.places.length - 1);
    }
  };

  for (const scenario of Object.keys(walker.scenarios)) add(() => walker.start(scenario));
  for (const node of byKey.values()) {
    if (shortest && shortest.path.length <= node.depth + 1) break;
    for (const step of walker.stepsFrom(node)) add(() => walker.take(node, step));
  }
  if (shortest) throw shortest;
  return graph;
}

/**
 * Each edge was taken after only one of the ways into its node. This takes it after the others too,
 * where that makes a new pair, and gives the pairs that the graph promised but no path made.
 */
export function walkEveryPair(walker: Walker, { places, nodes }: Graph): [string, string][] {
  const pairsOf = (before: Place, after: Place): string[] =>
    before.last.flatMap((first) => after.taken[0]?.map((second) => `${first}\n${second}`) ?? []);
  const [made, wanted] = [new Set<string>(), new Set<string>()];
  const edges = new Map<Place | undefined, Place[]>();
  for (const place of places) {
    if (!place.from) continue;
    const node = place.from.place;
    edges.set(node, [...(edges.get(node) ?? []), place]);
    for (const pair of pairsOf(node, place)) made.add(pair);
  }

  for (const arrival of [...places]) {
    for (const edge of edges.get(nodes.get(arrival)) ?? []) {
      const pairs = pairsOf(arrival, edge).filter((pair) => !made.has(pair));
      if (pairs.length === 0) continue;
      const place = walker.takeByName(arrival, edge.from?.step.name ?? '');
      if (!place) continue;
      places.push(place);
      for (const pair of pairs) wanted.add(pair);
      for (const pair of pairsOf(arrival, place)) made.add(pair);
    }
  }
  return [...wanted]
    .filter((pair) => !made.has(pair))
    .map((pair) => pair.split('\n') as [string, string]);
}

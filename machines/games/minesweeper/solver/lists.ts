/** The solver's helpers for lists. */

export function ascending(cells: Iterable<number>): number[] {
  return [...cells].sort((a, b) => a - b);
}

export function sortedBy<Item>(items: Iterable<Item>, rank: (item: Item) => number): Item[] {
  return [...items].sort((a, b) => rank(a) - rank(b));
}

/** The first item of the lowest rank. */
export function lowest<Item>(
  items: Iterable<Item>,
  rank: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestRank = Infinity;
  for (const item of items) {
    const itemRank = rank(item);
    if (itemRank < bestRank) [best, bestRank] = [item, itemRank];
  }
  return best;
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/**
 * A subset of `items` that passes `suffices` and has nothing to spare, preferring early items. The
 * whole list must pass. It halves the list recursively (the QuickXplain algorithm), so finding a
 * few needed items among many takes few tests.
 */
export function minimal<Item>(items: Item[], suffices: (items: Item[]) => boolean): Item[] {
  const needed = (kept: Item[], rest: Item[], keptMaySuffice: boolean): Item[] => {
    if (keptMaySuffice && suffices(kept)) return [];
    if (rest.length < 2) return rest;
    const early = rest.slice(0, rest.length >> 1);
    const late = needed([...kept, ...early], rest.slice(early.length), true);
    return [...needed([...kept, ...late], early, late.length > 0), ...late];
  };
  return needed([], items, true);
}

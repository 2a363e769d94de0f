/** Named counts that only grow: what a month's report needs, with nothing of any single visit. */

/**
 * A day's details are `begun`, `finished`, `matches`, `language <tag>` and `stay <seconds>`.
 * A month adds `visits`, `games` and `hour <0 to 23>`, from the hourly usage.
 */
export type Counts = Readonly<Record<string, number>>;

export const DETAIL_NAME = /^(begun|finished|matches|stay \d{1,4}|language [A-Za-z\d-]{2,35})$/;

const LONGEST_STAY_SECONDS = 3600;

/** Rounded, so that a day has few names: to 5 s up to five minutes, and then to 30 s. */
export function stayName(ms: number): string {
  const seconds = Math.min(ms / 1000, LONGEST_STAY_SECONDS);
  const step = seconds <= 300 ? 5 : 30;
  return `stay ${Math.round(seconds / step) * step}`;
}

function combined(all: readonly Counts[], how: (a: number, b: number) => number): Counts {
  const result = new Map<string, number>();
  for (const [name, count] of all.flatMap(Object.entries<number>)) {
    result.set(name, how(result.get(name) ?? 0, count));
  }
  return Object.fromEntries(result);
}

export function sumOf(all: readonly Counts[]): Counts {
  return combined(all, (a, b) => a + b);
}

/** Of copies of one tally, from different times. */
export function latestOf(copies: readonly Counts[]): Counts {
  return combined(copies, Math.max);
}

/** The counts of one kind, such as `hour`, by what follows it in their names. The most first. */
export function ranked(counts: Counts, kind: string): [string, number][] {
  return Object.entries(counts)
    .filter(([name, count]) => name.startsWith(`${kind} `) && count > 0)
    .map(([name, count]): [string, number] => [name.slice(kind.length + 1), count])
    .sort(([a, x], [b, y]) => y - x || a.localeCompare(b, 'en', { numeric: true }));
}

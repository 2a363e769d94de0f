import { fail } from '../../scripts/run.js';

/** One row of the benchmark's table. */
export interface Figure {
  name: string;
  value: string;
  target: string;
  met: boolean;
}

/** Processor time, which other programs disturb less than they do the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The value that this share of the samples do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

/** Those of a section's measures that GRIDLIGHT_MEASURES names, or else all of them. */
export function chosenMeasures<Measure>(measures: Record<string, Measure>): Measure[] {
  const known = Object.keys(measures);
  return (process.env.GRIDLIGHT_MEASURES?.split(',') ?? known).map(
    (name) => measures[name] ?? fail(`There is no measure "${name}". Try: ${known.join(', ')}.`),
  );
}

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

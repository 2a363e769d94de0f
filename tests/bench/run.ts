/** `npm run bench [-- section…]` prints each figure beside its target, and fails if one is missed. */
import { fail } from '../../scripts/run.js';
import type { Figure } from './figure.ts';

const SECTIONS: Record<string, () => Promise<Figure[]>> = {
  dealing: async () => (await import('./dealing.ts')).benchDealing(),
  hints: async () => (await import('./hints.ts')).benchHints(),
  matches: async () => (await import('./matches.ts')).benchMatches(),
  page: async () => (await import('./page/index.ts')).benchPage(),
  release: async () => (await import('./release/index.ts')).benchAgainstRelease(),
  dashboard: async () => (await import('./dashboard.ts')).benchDashboard(),
  desk: async () => (await import('./desk.ts')).benchDesk(),
  disk: async () => (await import('./disk.ts')).benchDisk(),
  history: async () => (await import('./history/index.ts')).benchHistory(),
};

function printTable(figures: readonly Figure[]): void {
  const rows = [
    ['Figure', 'Measured', 'Target', ''],
    ...figures.map(({ name, value, target, met }) => [name, value, target, met ? 'met' : 'MISSED']),
  ];
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(widthOf(column)));
    console.log(cells.join('  ').trimEnd());
  }
}

const known = Object.keys(SECTIONS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) fail(`There is no section "${unknown}". Try: ${known.join(', ')}.`);

for (const [name, measure] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  const figures = await measure();
  printTable(figures);
  if (figures.some(({ met }) => !met)) process.exitCode = 1;
}

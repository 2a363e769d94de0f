import { readFileSync } from 'node:fs';
import { layoutWith } from './minesweeper.ts';

export function readFixture(name: string) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
}

const SIDE = 30;

export const memoryGridTraces = readFixture('memory-grid-traces').cases;

export const minesweeperTraces = readFixture('minesweeper-traces').cases.map((trace) => ({
  ...trace,
  layout: layoutWith(
    SIDE,
    SIDE,
    trace.mines.map(([row, column]) => row * SIDE + column),
  ),
  steps: trace.steps.map((step) => ({ ...step, cell: step.at[0] * SIDE + step.at[1] })),
}));

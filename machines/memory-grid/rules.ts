import { allCells, isOnGrid } from '../grid.ts';
import { sample, type Random } from '../random.ts';

export const LAST_LEVEL = 16;
export const CATEGORY = 'classic';
const POINTS_PER_TILE = 10;

export interface Round {
  /** Tiles along one side. */
  readonly size: number;
  readonly pattern: readonly number[];
  readonly found: readonly number[];
  /** The unlit tile that ended the round. */
  readonly miss: number | null;
}

/** Each grid size opens with one tile fewer than its side, and adds one tile a level. */
function levelShape(level: number): { size: number; lit: number } {
  const size = Math.min(3 + Math.floor(level / 4), 6);
  const firstLevelOfSize = Math.max((size - 3) * 4, 1);
  return { size, lit: size - 1 + level - firstLevelOfSize };
}

export function nextLevel(level: number): number {
  return Math.min(level + 1, LAST_LEVEL);
}

export function dealRound(level: number, random: Random): Round {
  const { size, lit } = levelShape(level);
  const pattern = sample(allCells({ width: size, height: size }), lit, random);
  return { size, pattern, found: [], miss: null };
}

export function isUnfound({ pattern, found }: Round, tile: number): boolean {
  return pattern.includes(tile) && !found.includes(tile);
}

export function isUnlit({ size, pattern }: Round, tile: number): boolean {
  return isOnGrid({ width: size, height: size }, tile) && !pattern.includes(tile);
}

export function tilesLeft({ pattern, found }: Round): number {
  return pattern.length - found.length;
}

export function pointsFor({ pattern }: Round): number {
  return pattern.length * POINTS_PER_TILE;
}

/** One climb from level 1. Retries continue it; a restart begins another. */
export interface Run {
  readonly level: number;
  readonly score: number;
  /** Each pause in `reveal` deals a new pattern, so pausing could fish for an easy one. */
  readonly revealPauses: number;
}

export const NEW_RUN: Run = { level: 1, score: 0, revealPauses: 0 };

export function isFairRun({ revealPauses }: Run): boolean {
  return revealPauses < 2;
}

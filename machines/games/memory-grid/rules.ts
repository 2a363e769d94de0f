import { allCells, isOnGrid } from '../../grid.ts';
import { sample, type Random } from '../../random.ts';

export const LAST_LEVEL = 16;
export const POINTS_PER_TILE = 10;

/** Each mode is also the category of its scores. */
export const MODES = ['classic', 'adaptive'] as const;
export type MemoryGridMode = (typeof MODES)[number];

export function otherMode(mode: MemoryGridMode): MemoryGridMode {
  return mode === 'classic' ? 'adaptive' : 'classic';
}

export interface RoundShape {
  readonly size: number;
  readonly lit: number;
}

export interface Round {
  /** Tiles along one side. */
  readonly size: number;
  readonly pattern: readonly number[];
  readonly found: readonly number[];
  /** The unlit tile that ended the round. */
  readonly miss: number | null;
}

/** Each grid size opens with one tile fewer than its side, and adds one tile a level. */
export function levelShape(level: number): RoundShape {
  const size = Math.min(3 + Math.floor(level / 4), 6);
  const firstLevelOfSize = Math.max((size - 3) * 4, 1);
  return { size, lit: size - 1 + level - firstLevelOfSize };
}

export function nextLevel(level: number): number {
  return Math.min(level + 1, LAST_LEVEL);
}

export function dealRound({ size, lit }: RoundShape, random: Random): Round {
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

/** One climb from level 1. A retry continues it, if it has points; a restart begins another. */
export interface Run {
  /** In the adaptive mode, the round's number. */
  readonly level: number;
  readonly score: number;
  /** Each pause in `reveal` deals a new pattern, so pausing could fish for an easy one. */
  readonly revealPauses: number;
}

export const NEW_RUN: Run = { level: 1, score: 0, revealPauses: 0 };

export function isFairRun({ revealPauses }: Run): boolean {
  return revealPauses < 2;
}

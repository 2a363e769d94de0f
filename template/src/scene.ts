/** What the player can see. The canvas and the page's cells get only this, so a pause hides all. */
import type { BoardShape } from '../../src/board/camera.ts';
import type { GameSnapshot } from '../machines/chart.ts';
import { GRID } from '../machines/rules.ts';

export interface Tile {
  readonly kind: 'hidden' | 'waiting' | 'found' | 'wrong';
  readonly number?: number;
}

export type Scene = readonly Tile[];

export const SHAPE: BoardShape = { grid: GRID, gapShare: 0.08, rimRem: 1.1 };

export function sceneOf(snapshot: GameSnapshot): Scene {
  const { board, lastTile } = snapshot.context;
  return board.numbers.map((number, tile) => {
    if (snapshot.hasTag('paused')) return { kind: 'hidden' };
    if (snapshot.hasTag('wrong') && tile === lastTile) return { kind: 'wrong', number };
    return { kind: number <= board.found ? 'found' : 'waiting', number };
  });
}

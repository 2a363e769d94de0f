/** What the player can see of a Memory Grid round. The canvas and the cell grid get only this. */
import { allCells } from '../../../machines/grid.ts';
import type { MemoryGridPhase } from '../../../machines/games/memory-grid/chart.ts';
import type { Round } from '../../../machines/games/memory-grid/rules.ts';
import type { BoardShape } from '../../board/camera.ts';

export type Tile = 'empty' | 'lit' | 'found' | 'wrong' | 'answer';

export interface Scene {
  readonly tiles: readonly Tile[];
  /** A tint over the whole board. */
  readonly wash: 'correct' | 'wrong' | null;
  readonly takesTaps: boolean;
  /** Whether the round is hidden. Its tiles are not animated when they come back. */
  readonly hidden: boolean;
}

export function shapeOf(size: number): BoardShape {
  return { grid: { width: size, height: size }, gapShare: 0.08, rimRem: 1.1 };
}

export function raceShapeOf(size: number): BoardShape {
  return { ...shapeOf(size), rimRem: 0.4, isSnug: true };
}

export function sceneOf(
  phase: MemoryGridPhase,
  round: Round,
  showsAnswer = round.miss !== null,
): Scene {
  const hidden = phase === 'paused';
  const tileAt = (tile: number): Tile => {
    if (hidden) return 'empty';
    if (round.found.includes(tile)) return 'found';
    if (tile === round.miss) return 'wrong';
    if (!round.pattern.includes(tile)) return 'empty';
    if (phase === 'reveal') return 'lit';
    return showsAnswer ? 'answer' : 'empty';
  };
  return {
    tiles: allCells({ width: round.size, height: round.size }).map(tileAt),
    wash: phase === 'correct' || phase === 'wrong' ? phase : null,
    takesTaps: phase === 'input',
    hidden,
  };
}

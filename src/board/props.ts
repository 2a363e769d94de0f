import type { Snippet } from 'svelte';
import type { CellFacts } from './cell-facts.ts';
import type { Painter } from './paint.ts';
import type { Viewport } from './viewport.svelte.ts';

export interface BoardProps<Scene> {
  label: string;
  viewport: Viewport;
  painter: Painter<Scene>;
  scene: Scene;
  /** Fields of the scene that are slow to draw. After a tap, they change just after its frame. */
  slowParts?: Partial<Scene>;
  cells: readonly CellFacts[];
  /** Whether a dialog lies over the board. */
  covered: boolean;
  /** Changes with each new round or game. Fingers that were down then no longer count. */
  round: number | string;
  /** A tap, a left click, Space or Enter. */
  ontap: (cell: number) => void;
  canHold?: (cell: number) => boolean;
  onhold?: (cell: number) => void;
  /** A right click, or F. */
  onflag?: (cell: number) => void;
  /** Shown over the board's backdrop. */
  children?: Snippet;
}

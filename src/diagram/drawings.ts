/**
 * The diagrams that the build draws of each machine. The layout engine is too heavy for the page.
 */
import type { Size } from '../board/geometry.ts';

export interface Drawing extends Size {
  svg: string;
}

/** One diagram laid out downwards and sideways, for a pane to take whichever fits it. */
export type Drawings = readonly [Drawing, Drawing];

/** By file extension. */
export interface ChartExports {
  json: string;
  mmd: string;
  svg: string;
}

export function scaleToFit(drawing: Size, pane: Size): number {
  return Math.min(pane.width / drawing.width, pane.height / drawing.height);
}

export function bestFit([tall, wide]: Drawings, pane: Size): Drawing {
  return scaleToFit(wide, pane) > scaleToFit(tall, pane) ? wide : tall;
}

/** Where a board's cells lie on the screen. Lengths are CSS pixels from the view's top left. */
import type { Point } from '../../machines/plane.ts';
import type { Grid } from '../../machines/grid.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size, Point {}

export interface Geometry {
  readonly grid: Grid;
  readonly view: Size;
  readonly pixelRatio: number;
  /** Whether the board lies a quarter turn clockwise. */
  readonly turned: boolean;
  /** From one cell to the next: a whole number of device pixels, which keeps edges sharp. */
  readonly pitch: number;
  /** The part of the pitch that belongs to no cell. */
  readonly gap: number;
  /** Around all the cells. */
  readonly bounds: Rect;
  /** How far the backdrop under the cells reaches beyond them. */
  readonly rim: number;
}

/** The board's size in cells, as it lies on the screen. */
export function spanOf(grid: Grid, turned: boolean): Size {
  return turned ? { width: grid.height, height: grid.width } : grid;
}

/** A cell's column and row on the screen. */
export function slotOf({ grid, turned }: Geometry, cell: number): Point {
  const row = Math.floor(cell / grid.width);
  const column = cell % grid.width;
  return turned ? { x: grid.height - 1 - row, y: column } : { x: column, y: row };
}

export function cellInSlot({ grid, turned }: Geometry, { x, y }: Point): number | null {
  const span = spanOf(grid, turned);
  if (x < 0 || y < 0 || x >= span.width || y >= span.height) return null;
  return turned ? (grid.height - 1 - x) * grid.width + y : y * grid.width + x;
}

export function rectOf(geometry: Geometry, cell: number): Rect {
  const { bounds, pitch, gap } = geometry;
  const slot = slotOf(geometry, cell);
  return {
    x: bounds.x + slot.x * pitch + gap / 2,
    y: bounds.y + slot.y * pitch + gap / 2,
    width: pitch - gap,
    height: pitch - gap,
  };
}

export function backdropOf({ bounds, rim }: Geometry): Rect {
  return inset(bounds, -rim);
}

export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** The smallest rectangle that holds them all. */
export function around(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function isInView({ view }: Geometry, { x, y, width, height }: Rect): boolean {
  return x < view.width && y < view.height && x + width > 0 && y + height > 0;
}

/** The cell under a point. Null in a gap, off the board or outside the view. */
export function cellAt(geometry: Geometry, point: Point): number | null {
  const { bounds, pitch, view } = geometry;
  if (!contains({ x: 0, y: 0, width: view.width, height: view.height }, point)) return null;
  const cell = cellInSlot(geometry, {
    x: Math.floor((point.x - bounds.x) / pitch),
    y: Math.floor((point.y - bounds.y) / pitch),
  });
  return cell !== null && contains(rectOf(geometry, cell), point) ? cell : null;
}

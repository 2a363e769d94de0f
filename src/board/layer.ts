/** Keeps the backdrop and its cells from frame to frame, so that a frame redraws only what has changed. */
import { inset, isInView, rectOf, type Geometry, type Rect } from './geometry.ts';
import { paintBackdrop, type Frame } from './paint.ts';

export interface Layer {
  /** Begins a frame on the board's own canvas. */
  over: (
    screen: CanvasRenderingContext2D,
    frame: Pick<Frame, 'geometry' | 'palette'>,
  ) => Pick<Frame, 'paintCells' | 'markDirty'>;
  /** For when the board's canvas has been wiped. */
  forget: () => void;
}

export function createLayer(): Layer {
  const canvas = document.createElement('canvas');
  let looks: unknown[] = [];
  let drawnFor = '';
  /** Around all that differs between the board's canvas and this one. */
  let [left, top, right, bottom] = [0, 0, 0, 0];

  function markDirty({ x, y, width, height }: Rect): void {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }

  function forget(): void {
    drawnFor = '';
  }

  function startOver(
    pen: CanvasRenderingContext2D,
    { geometry, palette }: Pick<Frame, 'geometry' | 'palette'>,
    { width, height }: HTMLCanvasElement,
  ): void {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.reset();
    pen.scale(geometry.pixelRatio, geometry.pixelRatio);
    paintBackdrop({ pen, geometry }, palette.board);
    looks = [];
    markDirty({ x: 0, y: 0, ...geometry.view });
  }

  function copyTo(screen: CanvasRenderingContext2D, { pixelRatio }: Geometry): void {
    // In whole device pixels, with one to spare for soft edges.
    const [x, y] = [Math.floor(left * pixelRatio) - 1, Math.floor(top * pixelRatio) - 1];
    const area = [
      x,
      y,
      Math.ceil(right * pixelRatio) + 1 - x,
      Math.ceil(bottom * pixelRatio) + 1 - y,
    ] as const;
    screen.resetTransform();
    if (left < right) {
      screen.clearRect(...area);
      screen.drawImage(canvas, ...area, ...area);
    }
    screen.scale(pixelRatio, pixelRatio);
    [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  }

  canvas.oncontextrestored = forget;
  return {
    forget,
    over: (screen, { geometry, palette }) => ({
      markDirty,
      paintCells(lookOf, draw) {
        const pen = canvas.getContext('2d');
        if (!pen) return;
        const wanted = JSON.stringify({ ...geometry, grid: undefined, palette });
        if (wanted !== drawnFor) startOver(pen, { geometry, palette }, screen.canvas);
        drawnFor = wanted;

        for (let cell = 0; cell < geometry.grid.width * geometry.grid.height; cell++) {
          const look = lookOf(cell);
          if (look === looks[cell]) continue;
          looks[cell] = look;
          const rect = rectOf(geometry, cell);
          const slot = inset(rect, -geometry.gap / 2);
          if (!isInView(geometry, slot)) continue;
          draw(pen, rect, look, cell);
          markDirty(slot);
        }
        copyTo(screen, geometry);
      },
    }),
  };
}

/** Keeps the plate and its cells from frame to frame, and stamps only the cells that have changed. */
import { palette } from '../ui/palette.ts';
import { isInView, rectOf, type Geometry } from './geometry.ts';
import { paintPlate, type Frame } from './paint.ts';

/** `spriteOf` gives an opaque picture, and the same object for as long as the cell looks the same. */
export type Layer = (frame: Frame, spriteOf: (cell: number) => CanvasImageSource) => void;

export function createLayer(): Layer {
  const canvas = document.createElement('canvas');
  let stamped: CanvasImageSource[] = [];
  let drawnFor = '';
  canvas.oncontextrestored = (): void => {
    drawnFor = '';
  };

  function clear(frame: Frame, pen: CanvasRenderingContext2D, { pixelRatio }: Geometry): void {
    const { width, height } = frame.pen.canvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.reset();
    pen.scale(pixelRatio, pixelRatio);
    paintPlate({ ...frame, pen });
    stamped = [];
  }

  return (frame, spriteOf) => {
    const { geometry } = frame;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    const wanted = JSON.stringify({ ...geometry, grid: palette.board });
    if (wanted !== drawnFor) clear(frame, pen, geometry);
    drawnFor = wanted;

    for (let cell = 0; cell < geometry.grid.width * geometry.grid.height; cell++) {
      const sprite = spriteOf(cell);
      if (sprite === stamped[cell]) continue;
      stamped[cell] = sprite;
      const rect = rectOf(geometry, cell);
      if (isInView(geometry, rect)) pen.drawImage(sprite, rect.x, rect.y, rect.width, rect.height);
    }
    frame.pen.drawImage(
      canvas,
      0,
      0,
      canvas.width / geometry.pixelRatio,
      canvas.height / geometry.pixelRatio,
    );
  };
}

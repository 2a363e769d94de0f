/** A cell's picture is drawn once per size and then stamped, up to 2,500 times a frame. */
import { inGlyphSpace } from '../../board/paint.ts';
import { palette } from '../../ui/palette.ts';
import type { Face } from './scene.ts';
import { drawFace } from './sprites.ts';
import { drawMark } from './teaching/mark-sprites.ts';
import type { Mark } from './teaching/marks.ts';

export type SpriteSheet = (face: Face, mark?: Mark) => CanvasImageSource;

/** Gives the sheet for a cell size in device pixels, keeping it while the size, font and theme last. */
export function createSpriteCache(): (size: number) => SpriteSheet {
  let sprites = new Map<Face | `${Face} ${Mark}`, CanvasImageSource>();
  let drawnFor = '';
  return (size) => {
    const wanted = `${size} ${document.fonts.status} ${palette.cover}`;
    if (wanted !== drawnFor) sprites = new Map();
    drawnFor = wanted;
    return (face, mark) => {
      const key = mark === undefined ? face : (`${face} ${mark}` as const);
      const sprite = sprites.get(key) ?? drawSprite(face, mark, size);
      sprites.set(key, sprite);
      return sprite;
    };
  };
}

function drawSprite(face: Face, mark: Mark | undefined, size: number): CanvasImageSource {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  drawFace(pen, face, size);
  if (mark === undefined) return canvas;
  inGlyphSpace(pen, { x: 0, y: 0, width: size, height: size }, () => {
    drawMark(pen, mark, face === 'new');
  });
  return canvas;
}

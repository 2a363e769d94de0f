/** The pan and zoom of a drawing within the pane that shows it. */
import type { Transform } from '../../machines/input/gesture/contacts.ts';
import { clamp } from '../../machines/plane.ts';
import { centreOf, type Rect, type Size } from '../board/geometry.ts';
import { scaleToFit } from './drawings.ts';

export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const MAX_SCALE = 4;
/** Panning stops when the drawing covers only this share of the pane, so it cannot get lost. */
const MIN_COVER = 0.3;

/** Fits the whole drawing. If that would be smaller than `minScale`, shows its top at that scale. */
export function initialCamera(drawing: Size, pane: Size, minScale = 0): Camera {
  const scale = clamp(scaleToFit(drawing, pane), minScale, MAX_SCALE / 2);
  return centredOn({ x: 0, y: 0, width: drawing.width, height: 0 }, scale, drawing, pane);
}

/** As near to centred on a place as the drawing's edges allow. */
function centredOn(place: Rect, scale: number, drawing: Size, pane: Size): Camera {
  const along = (centre: number, length: number, room: number): number => {
    const spare = room - length * scale;
    return spare >= 0 ? spare / 2 : clamp(room / 2 - centre * scale, spare, 0);
  };
  const { x, y } = centreOf(place);
  return {
    scale,
    x: along(x, drawing.width, pane.width),
    y: along(y, drawing.height, pane.height),
  };
}

/** Brings a place into view. The camera stays put if the place already shows, with a margin. */
export function revealing(place: Rect, camera: Camera, drawing: Size, pane: Size): Camera {
  const { x, y, scale } = camera;
  const isClear = (
    from: number,
    length: number,
    shift: number,
    room: number,
    whole: number,
  ): boolean => {
    const margin = room * 0.2;
    const start = Math.max(from * scale - margin, 0) + shift;
    const end = Math.min((from + length) * scale + margin, whole * scale) + shift;
    return start >= -1 && end <= room + 1;
  };
  const isInSight =
    isClear(place.x, place.width, x, pane.width, drawing.width) &&
    isClear(place.y, place.height, y, pane.height, drawing.height);
  return isInSight ? camera : centredOn(place, scale, drawing, pane);
}

/** The camera after a drag, a pinch or a turn of the wheel. */
export function moved(camera: Camera, move: Transform, drawing: Size, pane: Size): Camera {
  const scale = clamp(camera.scale * move.scale, Math.min(scaleToFit(drawing, pane), 1), MAX_SCALE);
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
    const wanted = move.to[axis] - ((move.from[axis] - camera[axis]) * scale) / camera.scale;
    const kept = pane[length] * MIN_COVER;
    return clamp(wanted, kept - drawing[length] * scale, pane[length] - kept);
  };
  return { scale, x: along('x', 'width'), y: along('y', 'height') };
}

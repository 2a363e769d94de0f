/** Where a drawing lies in its pane. */
import type { Transform } from '../../machines/input/gesture/contacts.ts';
import { clamp } from '../../machines/plane.ts';
import { centreOf, type Rect, type Size } from '../board/geometry.ts';
import { scaleToFit } from './drawings.ts';

export interface Lens {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const MAX_SCALE = 4;
/** How much of a pane must still hold some of the drawing. */
const MIN_COVER = 0.3;

/** Shows a drawing whole if that leaves it `minScale` or larger, and else its top at that scale. */
export function openingLens(drawing: Size, pane: Size, minScale = 0): Lens {
  const scale = clamp(scaleToFit(drawing, pane), minScale, MAX_SCALE / 2);
  return centredOn({ x: 0, y: 0, width: drawing.width, height: 0 }, scale, drawing, pane);
}

/** As near to centred on a place as the drawing's edges allow. */
function centredOn(place: Rect, scale: number, drawing: Size, pane: Size): Lens {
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

/** Moves only if the place is out of sight, or close to an edge that hides more of the drawing. */
export function revealing(place: Rect, lens: Lens, drawing: Size, pane: Size): Lens {
  const { x, y, scale } = lens;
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
  return isInSight ? lens : centredOn(place, scale, drawing, pane);
}

export function moved(lens: Lens, move: Transform, drawing: Size, pane: Size): Lens {
  const scale = clamp(lens.scale * move.scale, Math.min(scaleToFit(drawing, pane), 1), MAX_SCALE);
  const along = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
    const wanted = move.to[axis] - ((move.from[axis] - lens[axis]) * scale) / lens.scale;
    const kept = pane[length] * MIN_COVER;
    return clamp(wanted, kept - drawing[length] * scale, pane[length] - kept);
  };
  return { scale, x: along('x', 'width'), y: along('y', 'height') };
}

/** Fits a board to its view, and zooms and pans it. */
import type { Transform } from '../../machines/input/gesture/contacts.ts';
import { clamp, type Point } from '../../machines/plane.ts';
import type { Grid } from '../../machines/grid.ts';
import { spanOf, type Geometry, type Size } from './geometry.ts';

/** What a game decides about its board. */
export interface BoardShape {
  readonly grid: Grid;
  /** The gap between cells, as a share of the pitch. */
  readonly gapShare: number;
  readonly rimRem: number;
  /** Its view was made to measure, as a seat's is, so it fills that and never zooms. */
  readonly isSnug?: boolean;
}

/** What the screen decides. */
export interface Screen {
  readonly view: Size;
  readonly pixelRatio: number;
  readonly rem: number;
  readonly portrait: boolean;
  /** The smallest target for a finger, in pixels. 0 if the screen's real size is unknown. */
  readonly finger: number;
}

export interface Framing extends BoardShape, Screen {}

export interface Camera {
  /** 1 shows the whole board. */
  readonly zoom: number;
  /** The place at the middle of the view, as shares of the unturned board's width and height. */
  readonly focus: Point;
}

export const WHOLE_BOARD: Camera = { zoom: 1, focus: { x: 0.5, y: 0.5 } };

const MARGIN_REM = 0.5;

/** A zoomed board can be pulled this far in, so that no cell is stuck under a pan button. */
export function panGutter({ rem, finger }: Pick<Screen, 'rem' | 'finger'>): number {
  return Math.max(3.2 * rem, finger) + rem;
}

function fitOf({ grid, view, rem, rimRem, portrait, pixelRatio, isSnug }: Framing): {
  turned: boolean;
  pitch: number;
} {
  const edge = 2 * (rimRem + (isSnug ? 0 : MARGIN_REM)) * rem;
  const pitchWhen = (turned: boolean): number => {
    const span = spanOf(grid, turned);
    const room = Math.min((view.width - edge) / span.width, (view.height - edge) / span.height);
    return Math.max(Math.floor(room * pixelRatio), 1) / pixelRatio;
  };
  const turned = portrait && pitchWhen(true) > pitchWhen(false);
  return { turned, pitch: pitchWhen(turned) };
}

/** 1 for a board whose cells are large enough for a finger. */
export function maxZoomOf(framing: Framing): number {
  const fingerPitch = Math.max(44, framing.finger || 2.2 * framing.rem) / (1 - framing.gapShare);
  const { pitch } = fitOf(framing);
  return pitch < fingerPitch && !framing.isSnug ? (2 * fingerPitch) / pitch : 1;
}

/** The board's size at a zoom, and where it may then lie. */
function placementOf(framing: Framing, wantedZoom: number): Placement {
  const { view, pixelRatio } = framing;
  const { turned, pitch: fitPitch } = fitOf(framing);
  const zoom = clamp(wantedZoom, 1, maxZoomOf(framing));
  const pitch = Math.round(fitPitch * zoom * pixelRatio) / pixelRatio;
  const span = spanOf(framing.grid, turned);
  const size = { width: span.width * pitch, height: span.height * pitch };

  const confineAxis = (focus: number, length: number, room: number): number => {
    // An edge may come in as far as it lay at first, or a pinch would slip from under the fingers.
    const slack = (room - (length * fitPitch) / pitch) / 2;
    const margin = zoom > 1 ? Math.max(slack, panGutter(framing)) : slack;
    const reach = Math.max(length / 2 + margin - room / 2, 0) / length;
    return clamp(focus, 0.5 - reach, 0.5 + reach);
  };
  const confine = ({ x, y }: Point): Point => ({
    x: confineAxis(x, size.width, view.width),
    y: confineAxis(y, size.height, view.height),
  });
  return { zoom, turned, pitch, size, confine };
}

interface Placement {
  zoom: number;
  turned: boolean;
  pitch: number;
  size: Size;
  /** Pulls a focus, in the screen's axes, back to where the board still fills the view. */
  confine: (focus: Point) => Point;
}

function screenFocus({ turned, confine }: Placement, { focus }: Camera): Point {
  return confine(turned ? { x: 1 - focus.y, y: focus.x } : focus);
}

export function geometryOf(framing: Framing, camera: Camera): Geometry {
  const { grid, view, pixelRatio, gapShare, rimRem, rem } = framing;
  const placement = placementOf(framing, camera.zoom);
  const { turned, pitch, size } = placement;
  const focus = screenFocus(placement, camera);
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  return {
    grid,
    view,
    pixelRatio,
    turned,
    pitch,
    gap: 2 * snap((pitch * gapShare) / 2),
    rim: snap(rimRem * rem),
    bounds: {
      x: snap(view.width / 2 - focus.x * size.width),
      y: snap(view.height / 2 - focus.y * size.height),
      ...size,
    },
  };
}

/** Moves the camera so that the place that was under `from` lies under `to`. */
export function transformed(framing: Framing, camera: Camera, move: Transform): Camera {
  const before = placementOf(framing, camera.zoom);
  const after = placementOf(framing, before.zoom * move.scale);
  const oldFocus = screenFocus(before, camera);
  const along = (axis: keyof Point, length: keyof Size): number => {
    const middle = framing.view[length] / 2;
    const held = oldFocus[axis] + (move.from[axis] - middle) / before.size[length];
    return held - (move.to[axis] - middle) / after.size[length];
  };
  const { x, y } = after.confine({ x: along('x', 'width'), y: along('y', 'height') });
  return { zoom: after.zoom, focus: after.turned ? { x: y, y: 1 - x } : { x, y } };
}

/** Facts about fingers on glass, for buttons and boards alike. */
import type { Point } from '../../machines/plane.ts';

/** How far, in pixels, an unsteady finger may slide off its target and still mean it. */
export const TAP_SLOP = 32;

const PALM_SHARE_OF_SCREEN = 0.14;
const MIN_PALM_WIDTH = 96;

export function isPalm({ width, height }: PointerEvent): boolean {
  const limit = Math.max(PALM_SHARE_OF_SCREEN * Math.min(innerWidth, innerHeight), MIN_PALM_WIDTH);
  return Math.max(width, height) > limit;
}

export function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

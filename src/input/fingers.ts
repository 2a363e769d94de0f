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

const FINGER_INCHES = 0.5;

/** 12.7 mm in CSS pixels, on a screen with this diagonal. 0 where that is not known. */
export function fingerPixels(screenInches: number | null): number {
  return screenInches
    ? (FINGER_INCHES * Math.hypot(screen.width, screen.height)) / screenInches
    : 0;
}

/** What a board tells the gesture chart when a finger lands. */
import {
  HOLD_MS,
  RELAXED_HOLD_MS,
  RELAXED_REST_MS,
  REST_MS,
} from '../../machines/input/gesture/chart.ts';
import type { Surface } from '../../machines/input/gesture/contacts.ts';
import { clamp } from '../../machines/plane.ts';
import { TAP_SLOP } from '../input/fingers.ts';

const MIN_SLOP = 10;
/** Where a slide may be meant as a drag or a pinch, a tap is forgiven much less. */
const MAX_ZOOMING_SLOP = 16;

export interface Landing {
  pitch: number;
  zooms: boolean;
  isZoomed: boolean;
  isRelaxed: boolean;
  /** Whether the game uses holds at all. */
  hasHolds: boolean;
  /** In a race every quick finger is meant. */
  isRace: boolean;
  /** These two are about the cell under the finger. */
  canHold: boolean;
  canUndoHold: boolean;
}

export function holdMsAt(isRelaxed: boolean): number {
  return isRelaxed ? RELAXED_HOLD_MS : HOLD_MS;
}

export function surfaceFor(landing: Landing): Surface {
  const { pitch, zooms, isZoomed, isRelaxed, hasHolds, isRace, canHold, canUndoHold } = landing;
  return {
    slop: zooms
      ? clamp(pitch / 4, MIN_SLOP, MAX_ZOOMING_SLOP)
      : clamp(pitch / 2, MIN_SLOP, TAP_SLOP),
    canHold,
    holdMs: holdMsAt(isRelaxed),
    holdMode: canUndoHold ? 'undoable' : 'onLift',
    restMs: isRelaxed ? RELAXED_REST_MS : REST_MS,
    // Only large tiles that know nothing but taps are played with several fingers at once.
    isStrict: zooms || (hasHolds && !isRace),
    takesCrowds: isRace,
    canPan: isZoomed,
    canZoom: zooms,
  };
}

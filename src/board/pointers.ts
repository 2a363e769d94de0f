import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { GestureEvent } from '../../machines/gesture/chart.ts';
import type { Point, Touch } from '../../machines/gesture/contacts.ts';
import { removeAll } from '../ui/remove-all.ts';
import { TAP_SLOP } from '../ui/tap.ts';
import { cellAt, clamp } from './geometry.ts';
import type { Viewport } from './viewport.svelte.ts';

const RIGHT_BUTTON = 2;
const MIN_SLOP = 10;
/** A contact wider than this share of the screen's shorter side is a palm, not a fingertip. */
const PALM_SHARE = 0.2;
const WHEEL_PIXELS_PER_STEP = 240;

export interface PointerTarget {
  viewport: Viewport;
  send: (event: GestureEvent) => void;
  canHold: (cell: number) => boolean;
  rightClick: (cell: number) => void;
  hover: (cell: number | null) => void;
}

/** Reads the pointers on a board. What a finger means is for the gesture chart to say. */
export function pointers(target: PointerTarget): Attachment<HTMLElement> {
  const { viewport, send } = target;

  return (element) => {
    const down = new Set<number>();
    let rightPressed: number | null = null;

    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const touchOf = (event: PointerEvent): Touch => {
      const at = pointOf(event);
      return { id: event.pointerId, at, cell: cellAt(viewport.geometry, at) };
    };
    const forward = (type: 'pointer.up' | 'pointer.cancel', event: PointerEvent): void => {
      if (down.delete(event.pointerId)) send({ type, touch: touchOf(event) });
    };

    return removeAll(
      on(element, 'pointerdown', (event) => {
        element.querySelector<HTMLElement>(':focus')?.blur();
        const touch = touchOf(event);
        rightPressed = event.button === RIGHT_BUTTON ? touch.cell : null;
        if (event.button !== 0 || isPalm(event)) return;
        // A finger is captured already. A mouse is not, and may be released off the board.
        if (event.pointerType === 'mouse') element.setPointerCapture(event.pointerId);
        down.add(event.pointerId);
        const surface = {
          slop: clamp(viewport.geometry.pitch / 2, MIN_SLOP, TAP_SLOP),
          canHold: touch.cell !== null && target.canHold(touch.cell),
          canPan: viewport.isZoomed,
        };
        send({ type: 'pointer.down', touch, surface });
      }),
      on(element, 'pointermove', (event) => {
        const touch = touchOf(event);
        if (event.pointerType === 'mouse') target.hover(touch.cell);
        // A palm often lands small and then spreads.
        if (isPalm(event)) forward('pointer.cancel', event);
        if (down.has(event.pointerId)) send({ type: 'pointer.move', touch });
      }),
      // On the window: the cell that a finger landed on may be gone by the time it lifts.
      on(window, 'pointerup', (event) => {
        const { cell } = touchOf(event);
        if (event.button === RIGHT_BUTTON && cell !== null && cell === rightPressed) {
          target.rightClick(cell);
        }
        rightPressed = null;
        forward('pointer.up', event);
      }),
      on(window, 'pointercancel', (event) => {
        forward('pointer.cancel', event);
      }),
      // The keyboard's cursor neither follows a pointer nor stays up beside it.
      on(element, 'mousedown', (event) => {
        event.preventDefault();
      }),
      on(element, 'pointerleave', () => {
        target.hover(null);
      }),
      on(
        element,
        'wheel',
        (event) => {
          viewport.zoom(-event.deltaY / WHEEL_PIXELS_PER_STEP, pointOf(event));
        },
        { passive: true },
      ),
    );
  };
}

function isPalm({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) > PALM_SHARE * Math.min(innerWidth, innerHeight);
}

import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { GestureEvent } from '../../machines/input/gesture/chart.ts';
import type { Surface, Touch } from '../../machines/input/gesture/contacts.ts';
import type { Point } from '../../machines/plane.ts';
import { isPalm } from './fingers.ts';

const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_PER_STEP = 240;

export interface PointerTarget {
  send: (event: GestureEvent) => void;
  /** What a finger that lands on this cell may do. */
  surfaceAt: (cell: number | null) => Surface;
  zoom: (steps: number, around: Point) => void;
  cellAt?: (point: Point) => number | null;
  rightClick?: (cell: number) => void;
  hover?: (cell: number | null) => void;
}

/** Reads the pointers on a board or a diagram. What a finger means is for the gesture chart to say. */
export function pointers(target: PointerTarget): Attachment<HTMLElement> {
  return (element) => {
    const down = new Set<number>();
    let rightPress: Touch | undefined;

    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const touchOf = (event: PointerEvent): Touch => {
      const at = pointOf(event);
      return { id: event.pointerId, at, cell: target.cellAt?.(at) ?? null };
    };
    const release = (type: 'pointer.up' | 'pointer.cancel', event: PointerEvent): void => {
      if (down.delete(event.pointerId)) target.send({ type, touch: touchOf(event) });
    };

    const onDown = (event: PointerEvent): void => {
      element.querySelector<HTMLElement>(':focus')?.blur();
      const touch = touchOf(event);
      rightPress = event.button === RIGHT_BUTTON ? touch : undefined;
      if (event.button !== 0 || isPalm(event)) return;
      // A finger is captured already. A mouse is not, and may be released off the board.
      if (event.pointerType === 'mouse') element.setPointerCapture(event.pointerId);
      down.add(event.pointerId);
      target.send({ type: 'pointer.down', touch, surface: target.surfaceAt(touch.cell) });
    };
    const onMove = (event: PointerEvent): void => {
      const touch = touchOf(event);
      if (event.pointerType === 'mouse') target.hover?.(touch.cell);
      if (isPalm(event)) release('pointer.cancel', event);
      if (down.has(event.pointerId)) target.send({ type: 'pointer.move', touch });
    };
    const onUp = (event: PointerEvent): void => {
      if (event.pointerId === rightPress?.id) {
        const cell = event.button === RIGHT_BUTTON ? touchOf(event).cell : null;
        if (cell !== null && cell === rightPress.cell) target.rightClick?.(cell);
        rightPress = undefined;
      }
      release('pointer.up', event);
    };
    const onWheel = (event: WheelEvent): void => {
      target.zoom(-event.deltaY / WHEEL_PIXELS_PER_STEP, pointOf(event));
    };

    const signal = getAbortSignal();
    on(element, 'pointerdown', onDown, { signal });
    on(element, 'pointermove', onMove, { signal });
    on(element, 'pointerleave', () => target.hover?.(null), { signal });
    on(element, 'wheel', onWheel, { signal, passive: true });
    // A press must not focus a cell, which would show the keyboard's cursor.
    on(element, 'mousedown', (event) => event.preventDefault(), { signal });
    // The cell that a finger landed on may be gone by the time it lifts, so the window listens.
    // Only pointers that went down on this element count.
    on(window, 'pointerup', onUp, { signal });
    on(window, 'pointercancel', (event) => release('pointer.cancel', event), { signal });
  };
}

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { GestureEvent } from '../../machines/input/gesture/chart.ts';
import type { Surface, Touch } from '../../machines/input/gesture/contacts.ts';
import type { Point } from '../../machines/plane.ts';
import { isPalm } from './fingers.ts';
import { removeAll } from './remove-all.ts';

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
    let rightPressed: number | null = null;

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

    return removeAll(
      on(element, 'pointerdown', (event) => {
        element.querySelector<HTMLElement>(':focus')?.blur();
        const touch = touchOf(event);
        rightPressed = event.button === RIGHT_BUTTON ? touch.cell : null;
        if (event.button !== 0 || isPalm(event)) return;
        // A finger is captured already. A mouse is not, and may be released off the board.
        if (event.pointerType === 'mouse') element.setPointerCapture(event.pointerId);
        down.add(event.pointerId);
        target.send({ type: 'pointer.down', touch, surface: target.surfaceAt(touch.cell) });
      }),
      on(element, 'pointermove', (event) => {
        const touch = touchOf(event);
        if (event.pointerType === 'mouse') target.hover?.(touch.cell);
        if (isPalm(event)) release('pointer.cancel', event);
        if (down.has(event.pointerId)) target.send({ type: 'pointer.move', touch });
      }),
      // On the window: the cell that a finger landed on may be gone by the time it lifts.
      on(window, 'pointerup', (event) => {
        const cell = event.button === RIGHT_BUTTON ? touchOf(event).cell : null;
        if (cell !== null && cell === rightPressed) target.rightClick?.(cell);
        rightPressed = null;
        release('pointer.up', event);
      }),
      on(window, 'pointercancel', (event) => {
        release('pointer.cancel', event);
      }),
      // The keyboard's cursor does not come up under a pointer.
      on(element, 'mousedown', (event) => {
        event.preventDefault();
      }),
      on(element, 'pointerleave', () => target.hover?.(null)),
      on(
        element,
        'wheel',
        (event) => {
          target.zoom(-event.deltaY / WHEEL_PIXELS_PER_STEP, pointOf(event));
        },
        { passive: true },
      ),
    );
  };
}

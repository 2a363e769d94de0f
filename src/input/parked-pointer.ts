/** A kiosk's mouse pointer, or that of a panel that reports as a mouse, would sit on the screen all day. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { distance, type Point } from '../../machines/plane.ts';
import { placeOf } from './fingers.ts';

const PARKED_MS = 3000;

/** Hides the pointer over an element, except just after it has moved. */
export const hideParkedPointer: Attachment<HTMLElement> = (element) => {
  let place: Point | undefined;
  let timer: number | undefined;

  const park = (): void => {
    element.toggleAttribute('data-pointer-parked', true);
  };
  const onMove = (event: PointerEvent): void => {
    // A browser may report a move when only the page under the pointer has changed.
    if (event.pointerType !== 'mouse' || (place && distance(place, placeOf(event)) === 0)) return;
    place = placeOf(event);
    element.removeAttribute('data-pointer-parked');
    clearTimeout(timer);
    timer = window.setTimeout(park, PARKED_MS);
  };

  park();
  on(element, 'pointermove', onMove, { capture: true, signal: getAbortSignal() });
  return () => clearTimeout(timer);
};

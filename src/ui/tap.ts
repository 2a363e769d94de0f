import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { removeAll } from './remove-all.ts';

/** How far, in pixels, an unsteady finger may slide off its target and still mean it. */
export const TAP_SLOP = 32;

/**
 * Calls `act` when a press on the element is released, and sets `data-pressed` meanwhile.
 *
 * `click` will not do on a kiosk: it never fires while another finger rests on the glass or after
 * a short slide, and it lands on whatever lies beneath a dialog that has just closed.
 */
export function tap(act: () => void): Attachment<HTMLElement> {
  return (element) => {
    // Only the newest press counts, so a finger resting on the element neither blocks nor repeats.
    let press: PointerEvent | null = null;

    const setPress = (event: PointerEvent | null): void => {
      press = event;
      element.toggleAttribute('data-pressed', event !== null);
    };

    return removeAll(
      on(element, 'pointerdown', (event) => {
        if (event.button !== 0) return;
        element.setPointerCapture(event.pointerId);
        setPress(event);
      }),
      on(element, 'pointerup', (event) => {
        if (event.pointerId !== press?.pointerId) return;
        const slide = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
        setPress(null);
        if (element.matches(':disabled')) return;
        if (slide <= TAP_SLOP || isOver(element, event)) act();
      }),
      on(element, 'pointercancel', (event) => {
        if (event.pointerId === press?.pointerId) setPress(null);
      }),
      // Keys and assistive technology click without a pointer.
      on(element, 'click', (event) => {
        if (event.detail === 0) act();
      }),
    );
  };
}

function isOver(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

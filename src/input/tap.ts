import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { distance } from '../../machines/plane.ts';
import { TAP_SLOP, isPalm, placeOf } from './fingers.ts';
import { removeAll } from './remove-all.ts';

/** A second press this soon after a tap, and this near, is the same finger bouncing. */
const BOUNCE = { ms: 300, pixels: 24 };

let lastTap: { element: HTMLElement; release: PointerEvent; at: number } | undefined;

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
    const laterPointers = new Set<number>();

    let stopWatching: (() => void) | undefined;

    const setPress = (event: PointerEvent | null): void => {
      // Only during a press, or every button on the screen would slow every tap on a board.
      stopWatching?.();
      stopWatching = event ? watchPointers() : undefined;
      press = event;
      laterPointers.clear();
      element.toggleAttribute('data-pressed', event !== null);
    };
    const isEnabled = (): boolean => element.ariaDisabled !== 'true';

    const watchPointers = (): (() => void) =>
      removeAll(
        on(window, 'pointerdown', ({ pointerId }) => {
          if (press && pointerId !== press.pointerId) laterPointers.add(pointerId);
        }),
        on(window, 'pointerup', (event) => {
          // A finger that outlasts a later finger's tap was only resting.
          if (laterPointers.has(event.pointerId)) setPress(null);
          if (event.pointerId !== press?.pointerId) return;
          const stayed = distance(placeOf(press), placeOf(event)) <= TAP_SLOP;
          setPress(null);
          if (!isEnabled() || !(stayed || isOver(element, event))) return;
          lastTap = { element, release: event, at: performance.now() };
          act();
        }),
      );

    return removeAll(
      () => stopWatching?.(),
      on(element, 'pointerdown', (event) => {
        if (event.button !== 0 || isPalm(event)) return;
        element.setPointerCapture(event.pointerId);
        setPress(event);
      }),
      on(element, 'pointermove', (event) => {
        // A palm often lands small and then spreads.
        if (event.pointerId === press?.pointerId && isPalm(event)) setPress(null);
      }),
      on(element, 'pointercancel', (event) => {
        if (event.pointerId === press?.pointerId) setPress(null);
      }),
      // Keys and assistive technology click without a pointer.
      on(element, 'click', (event) => {
        if (event.detail === 0 && isEnabled()) act();
      }),
    );
  };
}

/** Keeps a double tap on a button from pressing whatever has taken that button's place. */
export const ignoreBounces: Attachment = (root) =>
  on(
    root,
    'pointerdown',
    (event) => {
      if (!lastTap || lastTap.element.isConnected || !(event instanceof PointerEvent)) return;
      const isSoon = performance.now() - lastTap.at < BOUNCE.ms;
      const isNear = distance(placeOf(lastTap.release), placeOf(event)) < BOUNCE.pixels;
      if (isSoon && isNear && event.pointerType === 'touch') event.stopPropagation();
    },
    { capture: true },
  );

function isOver(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Taps on buttons. Each player's part of the screen is a touch area, which minds only its own fingers. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { distance } from '../../machines/plane.ts';
import { TAP_SLOP, isPalm, placeOf } from './fingers.ts';

/** A second press this soon after a tap, and this near, is the same finger bouncing. */
const BOUNCE = { ms: 300, pixels: 24 };

function areaOf(element: Element): HTMLElement {
  return element.closest<HTMLElement>('[data-touch-area]') ?? document.documentElement;
}

/**
 * Calls `act` when a press on the element is released, and sets `data-pressed` meanwhile.
 *
 * `click` will not do on a kiosk: it never fires while another finger rests on the glass or after
 * a short slide, and it lands on whatever lies beneath a dialog that has just closed.
 */
export function tap(act: () => void): Attachment<HTMLElement> {
  return (element) => {
    // Only the newest press counts, so a finger resting on the element neither blocks nor repeats.
    let pressed: { pointerId: number; watching: AbortController } | undefined;

    const isEnabled = (): boolean => element.ariaDisabled !== 'true';

    const endPress = (): void => {
      pressed?.watching.abort();
      pressed = undefined;
      element.removeAttribute('data-pressed');
    };

    const beginPress = (press: PointerEvent): void => {
      endPress();
      // Other pointers are watched only now, or every button would slow every tap on a board.
      pressed = { pointerId: press.pointerId, watching: new AbortController() };
      element.setPointerCapture(press.pointerId);
      element.toggleAttribute('data-pressed', true);

      const laterPointers = new Set<number>();
      const onDown = ({ pointerId }: PointerEvent): void => {
        if (pointerId !== press.pointerId) laterPointers.add(pointerId);
      };
      const onUp = (release: PointerEvent): void => {
        // A finger that outlasts a later finger's tap was only resting.
        if (laterPointers.has(release.pointerId)) endPress();
        if (release.pointerId !== press.pointerId) return;
        endPress();
        const stayed = distance(placeOf(press), placeOf(release)) <= TAP_SLOP;
        if (isEnabled() && (stayed || isOver(element, release))) act();
      };
      const { signal } = pressed.watching;
      on(areaOf(element), 'pointerdown', onDown, { signal });
      on(window, 'pointerup', onUp, { signal });
    };

    const onDown = (event: PointerEvent): void => {
      if (event.button === 0 && !isPalm(event)) beginPress(event);
    };
    const onMove = (event: PointerEvent): void => {
      // A palm often lands small and then spreads.
      if (event.pointerId === pressed?.pointerId && isPalm(event)) endPress();
    };
    const onCancel = (event: PointerEvent): void => {
      if (event.pointerId === pressed?.pointerId) endPress();
    };
    // Keys and assistive technology click without a pointer.
    const onClick = (event: MouseEvent): void => {
      if (event.detail === 0 && isEnabled()) act();
    };

    const signal = getAbortSignal();
    on(element, 'pointerdown', onDown, { signal });
    on(element, 'pointermove', onMove, { signal });
    on(element, 'pointercancel', onCancel, { signal });
    on(element, 'click', onClick, { signal });
    return endPress;
  };
}

/**
 * Makes an element a touch area: fingers outside it never cancel a press inside it. It also keeps
 * a double tap on a button from pressing whatever has taken that button's place.
 */
export const touchArea: Attachment<HTMLElement> = (area) => {
  let last: { button: Element; area: Element; release: PointerEvent; at: number } | undefined;

  const onUp = (release: PointerEvent): void => {
    const button = release.target instanceof Element && release.target.closest('[data-pressed]');
    if (button) last = { button, area: areaOf(button), release, at: performance.now() };
  };
  const onDown = (press: PointerEvent): void => {
    if (!last || last.button.isConnected || press.pointerType !== 'touch') return;
    // A nested area handles bounces on its own buttons, unless it was removed along with them.
    if (last.area !== area && last.area.isConnected) return;
    const isSoon = performance.now() - last.at < BOUNCE.ms;
    const isNear = distance(placeOf(last.release), placeOf(press)) < BOUNCE.pixels;
    if (isSoon && isNear) press.stopPropagation();
  };

  area.toggleAttribute('data-touch-area', true);
  const options = { capture: true, signal: getAbortSignal() };
  on(area, 'pointerup', onUp, options);
  on(area, 'pointerdown', onDown, options);
};

function isOver(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Taps on buttons. Each player's part of the screen is a touch area, which minds only its own fingers. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { RELAXED_REST_MS, REST_MS } from '../../machines/input/gesture/chart.ts';
import { distance, type Point } from '../../machines/plane.ts';
import { TAP_SLOP, isPalm, placeOf } from './fingers.ts';

/** A second press this soon after a tap, and this near, is the other half of a double tap. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };

export function areaOf(element: Element): HTMLElement {
  return element.closest<HTMLElement>('[data-touch-area]') ?? document.documentElement;
}

/** Inside `data-slow-press`, a press may last any time. That is for the way to the relaxed pace. */
function restMsOf(element: Element): number {
  if (element.closest('[data-slow-press]')) return Infinity;
  return element.closest('.relaxed-pace') ? RELAXED_REST_MS : REST_MS;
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

      const pressedAt = press.timeStamp;
      const laterPointers = new Set<number>();
      const onDown = ({ pointerId }: PointerEvent): void => {
        if (pointerId !== press.pointerId) laterPointers.add(pointerId);
      };
      const onUp = (release: PointerEvent): void => {
        // A finger that outlasts a later finger's tap was only resting.
        if (laterPointers.has(release.pointerId)) endPress();
        if (release.pointerId !== press.pointerId) return;
        endPress();
        if (release.timeStamp - pressedAt > restMsOf(element)) return;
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
 * the second half of a double tap from landing on whatever the first half opened or uncovered.
 */
export const touchArea: Attachment<HTMLElement> = (area) => {
  let newest: PointerEvent | undefined;
  /** The last tap on a button or a board. */
  let last: { control: Element; place: Point; at: number } | undefined;

  const onUp = ({ pointerId, target, timeStamp }: PointerEvent): void => {
    if (pointerId !== newest?.pointerId) return;
    const control = target instanceof Element && target.closest('[data-pressed], [data-board]');
    if (control) last = { control, place: placeOf(newest), at: timeStamp };
    newest = undefined;
  };
  const landsOnSomethingNew = (press: PointerEvent): boolean => {
    if (!last || press.timeStamp - last.at >= DOUBLE_TAP.ms) return false;
    const { control, place } = last;
    if (distance(place, placeOf(press)) >= DOUBLE_TAP.pixels) return false;
    if (press.target instanceof Node && control.contains(press.target)) return false;
    // If the control is still in its place, this press is meant for its neighbour.
    return !control.contains(document.elementFromPoint(place.x, place.y));
  };
  const onDown = (press: PointerEvent): void => {
    newest = landsOnSomethingNew(press) ? undefined : press;
    if (!newest) press.stopPropagation();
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

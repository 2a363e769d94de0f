/** The page's one keyboard, which may be a keypad or a pair of switches. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '../../machines/plane.ts';

export const ARROW_STEPS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether an element lies in a game that was not given the keyboard. */
export function isKeyless(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-keyless]') !== null;
}

/** In the viewer the kiosk is only a pane, and keys pressed in the others are theirs. */
export function isElsewhere(kiosk: Element, target: EventTarget | null): boolean {
  return target instanceof Element && !kiosk.contains(target) && !target.contains(kiosk);
}

export function pressesButton({ key, target }: KeyboardEvent): boolean {
  return target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
}

/** How the visitor is using the keys. */
export class Keyboard {
  /** Key hints and focus rings show only then. */
  isInUse = $state(false);
  /** Whether keys, and not a finger or a mouse, last chose something on the screen. */
  isNavigating = $state(false);
  /** Whether that was Tab, which a switch sends, and not an arrow. */
  isScanning = false;

  /** For the next visitor, who may not use switches. */
  reset(): void {
    this.isInUse = this.isNavigating = this.isScanning = false;
  }

  /** The focus then stays where it is, until keys move it again. */
  stopNavigating(): void {
    this.isNavigating = this.isScanning = false;
  }

  /** Attach once, at the root of the page. */
  readonly watch: Attachment = (root) => {
    const onKey = (event: KeyboardEvent): void => {
      if (isElsewhere(root, event.target)) return;
      const movesFocus = event.key in ARROW_STEPS || event.key === 'Tab';
      this.isInUse = true;
      this.isNavigating ||= movesFocus || pressesButton(event);
      if (movesFocus) this.isScanning = event.key === 'Tab';
    };
    const onPointer = ({ pointerType, target }: PointerEvent): void => {
      // A touch in a game without the keyboard is another player's, and changes nothing here.
      if (isKeyless(target)) return;
      this.isInUse &&= pointerType === 'mouse';
      this.stopNavigating();
    };
    const options = { capture: true, signal: getAbortSignal() };
    on(window, 'keydown', onKey, options);
    on(window, 'pointerdown', onPointer, options);
  };
}

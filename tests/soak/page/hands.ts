/** Touches and keys, dispatched as a browser would: to whatever is really under the finger. */
import type { Point } from '../../../machines/plane.ts';

let lastPointerId = 1;

/** Only a real pointer can be captured. `Finger` keeps to its target as a captured one does. */
export function installHands(): void {
  Element.prototype.setPointerCapture = () => undefined;
}

export class Finger {
  readonly #id = ++lastPointerId;
  readonly #size: number;
  readonly #target: Element | null;
  #at: Point;

  constructor(at: Point, size = 20) {
    this.#at = at;
    this.#size = size;
    this.#target = document.elementFromPoint(at.x, at.y);
    this.#fire('pointerdown');
  }

  slide(x: number, y: number): void {
    this.#at = { x: this.#at.x + x, y: this.#at.y + y };
    this.#fire('pointermove');
  }

  lift(how: 'pointerup' | 'pointercancel' = 'pointerup'): void {
    this.#fire(how);
  }

  #fire(type: string): void {
    const { x, y } = this.#at;
    const target = this.#target?.isConnected ? this.#target : document.elementFromPoint(x, y);
    (target ?? document.documentElement).dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        cancelable: true,
        pointerId: this.#id,
        pointerType: 'touch',
        button: type === 'pointermove' ? -1 : 0,
        clientX: x,
        clientY: y,
        width: this.#size,
        height: this.#size,
      }),
    );
  }
}

export function pressKey(key: string): void {
  const target = document.activeElement ?? document.body;
  const fire = (type: string): boolean =>
    target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));
  const hasDefault = fire('keydown');
  if (hasDefault && ['Enter', ' '].includes(key) && target instanceof HTMLButtonElement) {
    target.click();
  }
  fire('keyup');
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function isInReach(element: Element): boolean {
  const { x, y } = centreOf(element);
  return element.contains(document.elementFromPoint(x, y));
}

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '../../machines/plane.ts';

export const ARROW_STEPS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The key in lower case, unless it is a repeat, a browser shortcut or meant for a focused button. */
export function gameKey(event: KeyboardEvent): string | undefined {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (document.querySelector('[aria-modal]')) return undefined;
  const pressesButton =
    (event.key === 'Enter' || event.key === ' ') && event.target instanceof HTMLButtonElement;
  return pressesButton ? undefined : event.key.toLowerCase();
}

/** Focuses the element's first button, and lets each arrow key go to the nearest one that way. */
export const arrowFocus: Attachment<HTMLElement> = (element) => {
  element.querySelector('button')?.focus({ preventScroll: true });

  return on(window, 'keydown', (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    const buttons = [...element.querySelectorAll('button')];
    const focused = buttons.find((button) => button === document.activeElement);
    (focused ? nearestTowards(step, focused, buttons) : buttons[0])?.focus();
  });
};

function nearestTowards(
  step: Point,
  from: Element,
  buttons: HTMLElement[],
): HTMLElement | undefined {
  const origin = middleOf(from);
  const candidates = buttons.flatMap((button) => {
    const { x, y } = middleOf(button);
    const ahead = (x - origin.x) * step.x + (y - origin.y) * step.y;
    const aside = Math.abs((x - origin.x) * step.y + (y - origin.y) * step.x);
    // Straying sideways costs more than going far, so that a row or a column is followed.
    return ahead > 1 ? { button, cost: ahead + 3 * aside } : [];
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.button;
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

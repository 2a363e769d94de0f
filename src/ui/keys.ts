import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '../../machines/gesture/contacts.ts';

export const ARROW_STEPS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The key in lower case, unless it is a repeat, a browser shortcut or meant for a focused button. */
export function gameKey(event: KeyboardEvent): string | undefined {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const pressesButton =
    (event.key === 'Enter' || event.key === ' ') && event.target instanceof HTMLButtonElement;
  return pressesButton ? undefined : event.key.toLowerCase();
}

/** Focuses the element's first button, and lets the arrow keys walk through the others. */
export const arrowFocus: Attachment<HTMLElement> = (element) => {
  const buttons = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>('button:enabled')];
  buttons()[0]?.focus({ preventScroll: true });

  return on(window, 'keydown', (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    const all = buttons();
    const focused = all.findIndex((button) => button === document.activeElement);
    all.at(focused < 0 ? 0 : (focused + step.x + step.y) % all.length)?.focus();
  });
};

import type { Attachment } from 'svelte/attachments';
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

export const focusFirst: Attachment<HTMLElement> = (element) => {
  element.querySelector('button')?.focus({ preventScroll: true });
};

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { ARROW_STEPS } from './keys.ts';
import { removeAll } from './remove-all.ts';

let inUse = $state(false);
let steering = $state(false);
let scanning = false;

export const keyboard = {
  /** For the next visitor, who may not use switches. */
  forget(): void {
    inUse = steering = scanning = false;
  },
  /** Key hints and focus rings show only then. */
  get inUse(): boolean {
    return inUse;
  },
  /** Whether keys, and not a finger or a mouse, last chose something on the screen. */
  get steering(): boolean {
    return steering;
  },
  /** Whether that was Tab, which a switch sends, and not an arrow. */
  get scanning(): boolean {
    return scanning;
  },
};

/** Attach once, at the root of the page. */
export const watchKeyboard: Attachment = () => {
  const onKey = ({ key, target }: KeyboardEvent): void => {
    inUse = true;
    const pressesButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
    steering ||= key in ARROW_STEPS || key === 'Tab' || pressesButton;
    if (key in ARROW_STEPS || key === 'Tab') scanning = key === 'Tab';
  };
  const onPointer = ({ pointerType }: PointerEvent): void => {
    inUse &&= pointerType === 'mouse';
    steering = scanning = false;
  };
  return removeAll(
    on(window, 'keydown', onKey, { capture: true }),
    on(window, 'pointerdown', onPointer, { capture: true }),
  );
};

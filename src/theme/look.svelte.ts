/** The visitor's access options, as every part of the page reads them. */
import { MediaQuery } from 'svelte/reactivity';
import { DEFAULT_ACCESS, type Access } from '../../machines/kiosk/access.ts';
import { applyTheme } from './palette.ts';

const systemIsStill = new MediaQuery('prefers-reduced-motion: reduce');
let access = $state.raw(DEFAULT_ACCESS);

export const look = {
  get isStill(): boolean {
    return access.reducedMotion ?? systemIsStill.current;
  },
  get isRelaxed(): boolean {
    return access.relaxed;
  },
  /** Reading it makes a canvas draw again when the palette has changed. */
  get isHighContrast(): boolean {
    return access.highContrast;
  },
};

/** Call it in an effect. base.css says what each class does. */
export function applyAccess(wanted: Access, root: HTMLElement): void {
  access = wanted;
  applyTheme(root, wanted.highContrast);
  root.classList.toggle('large-text', wanted.largeText);
  root.classList.toggle('left-handed', wanted.leftHanded);
  root.classList.toggle('still', wanted.reducedMotion ?? systemIsStill.current);
}

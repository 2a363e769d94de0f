/** One player's keys, where two share a keyboard and the page's one focus cannot serve them both. */
import { getContext, setContext } from 'svelte';

export type PadKey = 'up' | 'down' | 'left' | 'right' | 'select' | 'flag' | 'leave';

/** By `KeyboardEvent.code`, which is a key's place whatever the layout. */
const SIDES: readonly Readonly<Partial<Record<string, PadKey>>>[] = [
  {
    KeyW: 'up',
    KeyS: 'down',
    KeyA: 'left',
    KeyD: 'right',
    Space: 'select',
    KeyF: 'flag',
    KeyQ: 'leave',
  },
  {
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    Enter: 'select',
    NumpadEnter: 'select',
    Slash: 'flag',
    Backspace: 'leave',
  },
];

/** Whose key it is, from 0 on the left, and what it does. Only a direction repeats. */
export function padKeyOf(event: KeyboardEvent): { side: number; key?: PadKey } | undefined {
  const side = SIDES.findIndex((keys) => event.code in keys);
  if (side < 0 || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = SIDES[side]?.[event.code];
  const isDirection = key !== 'select' && key !== 'flag' && key !== 'leave';
  return { side, key: event.repeat && !isDirection ? undefined : key };
}

export class Pad {
  readonly #listeners = new Set<(key: PadKey) => void>();

  /** Gives a function that ends the listening. */
  listen(listener: (key: PadKey) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  press(key: PadKey): void {
    for (const listener of [...this.#listeners]) listener(key);
  }
}

const PAD = Symbol('pad');

/** Only a seat in a match has one. */
export function usePad(): Pad | undefined {
  return getContext<Pad | undefined>(PAD);
}

export function providePad(pad: Pad): Pad {
  return setContext(PAD, pad);
}

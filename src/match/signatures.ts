import type { Signature } from '../../machines/scores/entries.ts';

const SIGNATURES = [
  { colour: 'orange', animal: 'cat' },
  { colour: 'blue', animal: 'fish' },
  { colour: 'green', animal: 'rabbit' },
  { colour: 'purple', animal: 'panda' },
] as const satisfies Signature[];

/** Each seat has a colour and an animal, so that colour never stands alone. */
export function signatureAt(seat: number): Signature {
  return SIGNATURES[seat] ?? SIGNATURES[0];
}

export function colourAt(seat: number): string {
  return `var(--badge-${signatureAt(seat).colour})`;
}

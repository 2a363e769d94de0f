import type { Component } from 'svelte';
import Icon from './Icon.svelte';

/** What the build turns each of Lucide's icons into: see scripts/shrink/icons.ts. */
export function iconOf(shapes: string): Component<{ fill?: string }> {
  return (internals, { fill }) => Icon(internals, { shapes, fill });
}

import { untrack } from 'svelte';

/** Calls `react` at the start and whenever one of the values changes, and for no other reason. */
export function onChange(read: () => (string | number | boolean)[], react: () => void): void {
  let seen: string | undefined;
  $effect(() => {
    const values = read().join();
    if (values !== seen) untrack(react);
    seen = values;
  });
}

/** Whether tests that need a program must be skipped. CI allows no skipping. */
export function lacks(isThere: boolean, what: string) {
  if (isThere) return false;
  if (process.env.GRIDLIGHT_SKIP_NOTHING) throw new Error(`These tests need ${what}.`);
  console.warn(`SKIPPED: some tests need ${what}.`);
  return true;
}

import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';

export function fixture(file: string): string {
  return readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8');
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'gridlight-released-'));
}

/** More names may have come since the release, but none may have gone. */
export function expectKept(released: string[], present: string[], what: string): void {
  const missing = released.filter((name) => !present.includes(name));
  expect.soft(missing, `missing ${what}`).toEqual([]);
}

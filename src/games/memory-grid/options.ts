import type { MemoryGridOptions } from '../../../machines/games/memory-grid/context.ts';
import { MODES } from '../../../machines/games/memory-grid/rules.ts';
import { readChoice } from '../../address/parameters.ts';

export const PARAMETERS: readonly string[] = ['mode'];

export function readOptions(parameters: URLSearchParams): MemoryGridOptions | undefined {
  const mode = readChoice(parameters, 'mode', MODES);
  return mode && { mode };
}

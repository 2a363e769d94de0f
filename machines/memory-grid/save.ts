import * as v from 'valibot';
import { Count, StoredResult } from '../stored.ts';
import { LAST_LEVEL } from './rules.ts';

/** A run in progress. It holds no pattern: the run resumes with a new one. */
export const MemoryGridSave = v.object({
  version: v.literal(1),
  run: v.object({
    level: v.pipe(Count, v.minValue(1), v.maxValue(LAST_LEVEL)),
    score: Count,
    revealPauses: Count,
  }),
  rankable: v.boolean(),
  result: v.nullable(StoredResult),
});
export type MemoryGridSave = v.InferOutput<typeof MemoryGridSave>;

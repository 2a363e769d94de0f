/** The parts that stored formats share. */
import * as v from 'valibot';

import { ANIMALS, COLOURS } from './scores/entries.ts';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const StoredResult = v.object({
  category: v.string(),
  score: Count,
  outcome: v.picklist(['won', 'lost', 'left']),
  ranked: v.boolean(),
});

export const StoredSignature = v.object({
  colour: v.picklist(COLOURS),
  animal: v.picklist(ANIMALS),
});

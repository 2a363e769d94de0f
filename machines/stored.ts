/** The parts that stored formats share. */
import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const StoredResult = v.object({
  category: v.string(),
  score: Count,
  outcome: v.picklist(['won', 'lost', 'left']),
  ranked: v.boolean(),
});

/** The stored formats. Each record names its version, and is validated when it is read. */
import * as v from 'valibot';
import type { GameResult } from '../../machines/game.ts';

export const BestRecord = v.object({
  version: v.literal(1),
  game: v.string(),
  category: v.string(),
  score: v.pipe(v.number(), v.finite(), v.minValue(0)),
});
export type BestRecord = v.InferOutput<typeof BestRecord>;

export interface ResultRecord extends GameResult {
  version: 1;
  /** Random, so that it is unique across kiosks. */
  id: string;
  game: string;
  /** Milliseconds since 1970, by the device's clock. */
  finishedAt: number;
}

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const MAX_SEED = 0xffff_ffff;

/** Draws a whole number from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number;

// Odd, so the streams of one seed never coincide.
const STREAM_STRIDE = 0x9e37_79b9;

/** One seed feeds many independent streams, so a chart keeps only a seed and a counter. */
export function createRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus((seed + Math.imul(stream, STREAM_STRIDE)) | 0);
  // Without the jump, neighbouring seeds open with nearly equal draws.
  generator.jump();
  return (min, max) => uniformInt(generator, min, max);
}

export function deriveSeed(seed: number, stream: number): number {
  return createRandom(seed, stream)(0, MAX_SEED);
}

/** Picks `count` of `items`, every subset being equally likely. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const pool = [...items];
  return Array.from({ length: count }).flatMap(() => pool.splice(random(0, pool.length - 1), 1));
}

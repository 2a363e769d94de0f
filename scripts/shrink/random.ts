import type { Plugin } from 'vite';

const WIDE_DRAW = 'return uniformLargeIntInternal(rng, from, to, rangeSize);';

/** Drops pure-rand's 64-bit arithmetic, since the widest draw is a 32-bit seed. A wider one throws. */
export function trimRandom(): Plugin {
  return {
    name: 'gridlight-trim-random',
    apply: 'build',
    transform: {
      filter: { id: /\/node_modules\/pure-rand\/.*\/uniformInt\.js$/ },
      handler(source) {
        if (!source.includes(WIDE_DRAW)) this.error('pure-rand now makes wide draws another way.');
        return {
          code: source.replace(WIDE_DRAW, "throw new RangeError('Over 32 bits');"),
          map: null,
        };
      },
    },
  };
}

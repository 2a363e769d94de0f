import type { GameBot } from '../../machines/game.ts';
import type { GameEvent, GameSnapshot } from './chart.ts';
import { nextTile } from './rules.ts';

const BEATS_TO_ADMIRE = 3;

/** Plays on the attract screen, and in the contract's tests. It never misses. */
export const bot: GameBot<GameSnapshot, GameEvent> = {
  *play(look): Generator<GameEvent | undefined, never> {
    for (;;) {
      while (!look().hasTag('won'))
        yield { type: 'tile.tap', tile: nextTile(look().context.board) };
      for (let beat = 0; beat < BEATS_TO_ADMIRE; beat++) yield undefined;
      yield { type: 'restart' };
    }
  },
};

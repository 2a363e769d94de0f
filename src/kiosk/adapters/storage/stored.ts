import type { Stored } from '../../../../machines/kiosk/context.ts';
import { readBests } from './bests.ts';
import { transact } from './database.ts';
import { readIn } from './device.ts';

export interface Resumption {
  /** Whether the game knows this save. One that it does not is set aside. */
  isSound: (game: string, save: unknown) => boolean;
  /** Whether a game that was played at that address should come back at this one. */
  belongsHere: (address: string) => boolean;
}

export function readStored({ isSound, belongsHere }: Resumption): Promise<Stored> {
  return transact(['bests'], async (work) => {
    let unfinished = await readIn(work, 'unfinished');
    if (unfinished && !isSound(unfinished.game, unfinished.save)) {
      await work.setAside('device', 'unfinished', unfinished);
      unfinished = undefined;
    }
    return {
      bests: await readBests(work),
      settings: (await readIn(work, 'settings'))?.values ?? {},
      hasPin: (await readIn(work, 'pin')) !== undefined,
      unfinished:
        unfinished && belongsHere(unfinished.address)
          ? { game: unfinished.game, save: unfinished.save }
          : undefined,
    };
  });
}

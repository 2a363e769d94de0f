import { beats, type Best, type Bests } from '../../../../machines/game.ts';
import { transact, type Work } from './database.ts';
import { BestRecord } from './records.ts';

/** By game. */
export async function readBests(work: Work): Promise<Record<string, Bests>> {
  const bests: Record<string, Bests> = {};
  for (const { game, category, score } of await work.readAll('bests', BestRecord)) {
    bests[game] = { ...bests[game], [category]: score };
  }
  return bests;
}

/** Compares again here, since the game may have started without the stored bests. */
export async function raiseBest(work: Work, game: string, best: Best): Promise<void> {
  const standing = await work.read('bests', [game, best.category], BestRecord);
  if (beats(best, standing?.score)) await work.store('bests').put({ ...best, version: 1, game });
}

export function storeBest(game: string, best: Best): Promise<void> {
  return transact(['bests'], (work) => raiseBest(work, game, best));
}

import { inMenuOrder, type HeadlessGame } from '../game.ts';
import * as list from './list.ts';

/** Every game, in the menu's order. */
export const headlessGames: readonly HeadlessGame[] = inMenuOrder<HeadlessGame>(list);

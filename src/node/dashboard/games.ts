import { headlessGames } from '../../../machines/index.ts';
import { knownGames } from '../../settings/read.ts';

/** The games that the kiosks' settings may name. */
export const GAMES = knownGames(headlessGames);

import type { KioskInput, Launch } from '../../machines/kiosk/context.ts';
import type { Language } from '../../machines/kiosk/settings.ts';
import { SEATS } from '../../machines/match/context.ts';
import { MAX_SEED } from '../../machines/random.ts';
import {
  AddressError,
  quotable,
  readChoice,
  readInteger,
  readLanguage,
  refuse,
} from '../address/parameters.ts';
import type { Game } from '../games/game.ts';
import type { Phrase } from '../locales/say.ts';

const KIOSK_PARAMETERS = ['game', 'lang', 'seed', 'players', 'showCharts', 'staff', 'inspect'];
/** Added to shared links by other sites, through no fault of the visitor. */
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid)$/;

export interface AddressRequest extends Pick<KioskInput, 'seed' | 'launch' | 'staff'> {
  problem?: Phrase;
  language?: Language;
  showCharts?: boolean;
  inspect?: 'stately' | 'console';
}

/** What the address asks of the kiosk, or the first thing wrong with it. */
export function readAddress(
  search: string,
  games: readonly Pick<Game, 'name' | 'address' | 'race'>[],
): AddressRequest {
  const parameters = new URLSearchParams(search);
  // Read first, so that they also apply to a message about anything else.
  const basics: AddressRequest = {};
  try {
    basics.language = readLanguage(parameters);
    basics.inspect = readChoice(parameters, 'inspect', ['stately', 'console']);
    const names = games.map(({ name }) => name);
    const wanted = readChoice(parameters, 'game', names);
    const game = games.find(({ name }) => name === wanted);

    const match = readMatch(parameters, game);
    const known = [...KIOSK_PARAMETERS, ...(game?.address?.parameters ?? [])];
    for (const name of parameters.keys()) {
      if (known.includes(name) || TRACKING_PARAMETER.test(name)) continue;
      const belongsToAGame = games.some(({ address }) => address?.parameters.includes(name));
      if (!game && belongsToAGame) refuse('address.missingParameter', { name: 'game' });
      refuse('address.unknownParameter', { name: quotable(name), known: { all: known } });
    }

    const showCharts = readChoice(parameters, 'showCharts', ['true', 'false']);
    return {
      ...basics,
      showCharts: showCharts && showCharts === 'true',
      staff: parameters.has('staff') || undefined,
      seed: readInteger(parameters, 'seed', 0, MAX_SEED),
      launch: game && {
        game: game.name,
        ...(match ? { match } : { options: game.address?.readOptions(parameters) }),
      },
    };
  } catch (error) {
    if (error instanceof AddressError) return { ...basics, problem: error.phrase };
    throw error;
  }
}

/** One player plays alone. A match has rules of its own, so it takes none of the game's options. */
function readMatch(
  parameters: URLSearchParams,
  game: Pick<Game, 'name' | 'address' | 'race'> | undefined,
): Launch['match'] {
  const seats = readInteger(parameters, 'players', 1, SEATS.max);
  if (seats === undefined) return undefined;
  if (!game) refuse('address.missingParameter', { name: 'game' });
  if (seats === 1) return undefined;
  const other = game.race
    ? game.address?.parameters.find((name) => parameters.has(name))
    : `game=${game.name}`;
  if (other) refuse('address.conflictingParameters', { name: 'players', other });
  return { seats, isSeated: true };
}

export function freshEntropy(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** The kiosk chart's input, as far as the address and the browser decide it. */
export function kioskInput(request: AddressRequest, games: readonly Game[]): KioskInput {
  const { seed, launch, staff, problem, language, showCharts } = request;
  return {
    seed,
    // That inspector shows the patterns and the mines.
    ranked: request.inspect !== 'stately',
    launch,
    staff,
    problem,
    forced: { ...(language && { language }), ...(showCharts !== undefined && { showCharts }) },
    games: Object.fromEntries(games.map(({ name, machine }) => [name, machine])),
    bots: Object.fromEntries(games.map(({ name, bot }) => [name, bot])),
    races: Object.fromEntries(games.flatMap(({ name, race }) => (race ? [[name, race]] : []))),
    entropy: freshEntropy(),
    browserLanguages: navigator.languages,
  };
}

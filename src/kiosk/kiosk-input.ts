import type { KioskInput } from '../../machines/kiosk/context.ts';
import type { Game } from '../games/game.ts';
import type { AddressRequest } from './address.ts';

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
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    browserLanguage: navigator.language.startsWith('zh') ? 'zh' : 'en',
  };
}

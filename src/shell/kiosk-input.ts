import type { KioskInput } from '../../machines/kiosk/context.ts';
import type { Game } from '../games/game.ts';
import type { AddressRequest } from './address.ts';

/** The kiosk chart's input: what the address asks for, and the browser's choice for the rest. */
export function kioskInput(request: AddressRequest, games: readonly Game[]): KioskInput {
  return {
    ...request,
    games: Object.fromEntries(games.map(({ name, machine }) => [name, machine])),
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    language: request.language ?? (navigator.language.startsWith('zh') ? 'zh' : 'en'),
  };
}

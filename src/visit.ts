/** The entry point of all that loads once a visitor arrives. It is one file, which compresses best. */
import type { GameView } from './games/game.ts';
import type { AddressRequest } from './shell/address.ts';
import Visit from './shell/Visit.svelte';
import type { Screens } from './shell/visit-screens.svelte.ts';

const views = import.meta.glob<GameView>('./games/*/View.svelte', {
  eager: true,
  import: 'default',
});

export const screens: Screens = { Visit, viewOf: (game) => views[`./games/${game}/View.svelte`] };

/** Fetched from here, so that what it shares with a visit stays in this one file. */
export async function openViewer(parameters: URLSearchParams): Promise<AddressRequest | undefined> {
  return (await import('./viewer.ts')).openViewer(parameters, screens);
}

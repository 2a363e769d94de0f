import type { GameView } from '../games/game.ts';
import type Visit from './Visit.svelte';

/** The menu comes with the games' views, so no game can start its clocks before it can show. */
export interface Screens {
  Visit: typeof Visit;
  viewOf: (game: string) => GameView | undefined;
}

/** The screens that the first one can do without. */
export interface VisitScreens {
  readonly current: Screens | 'failed' | undefined;
  /** Says whether they came. There is one try: a browser remembers a failed import until it reloads. */
  load: () => Promise<boolean>;
}

export function visitScreens(fetch: () => Promise<Screens | 'failed'>): VisitScreens {
  let current: VisitScreens['current'] = $state.raw();
  let loading: Promise<boolean> | undefined;
  return {
    get current() {
      return current;
    },
    load: () => (loading ??= fetch().then((screens) => (current = screens) !== 'failed')),
  };
}

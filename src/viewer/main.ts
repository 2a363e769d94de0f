/** The chart viewer's entry point. It is handed the product, and knows games only by the contract. */
import { mount, type Component } from 'svelte';
import type { ActorRefFrom, AnyActorRef } from 'xstate';
import type { kioskMachine, KioskSnapshot } from '../../machines/kiosk/chart.ts';
import { monotonicNow } from '../../machines/stopwatch.ts';
import { inspectorContext, type Inspector } from '../actors/inspector.ts';
import { mirror } from '../diagram/companion.ts';
import { createInspector } from '../diagram/inspectors.ts';
import { Recorder } from '../diagram/recorder.ts';
import type { Game } from '../games/game.ts';
import { catalogue } from './catalogue.ts';
import type { Chart } from './chart.ts';
import { takeViewerRequest } from './request.ts';
import Viewer from './Viewer.svelte';

type Kiosk = ActorRefFrom<typeof kioskMachine>;

export interface Product<PageProps> {
  games: readonly Game[];
  Page: Component<PageProps & object>;
  /** Starts a kiosk at an address, and gives what its page needs. */
  start: (search: string, inspect: Inspector) => Promise<PageProps>;
}

/** Rejects with an `AddressError` if the address is wrong. */
export async function openViewer<PageProps extends { kiosk: Kiosk }>(
  parameters: URLSearchParams,
  alsoInspect: Parameters<typeof createInspector>[0] | undefined,
  { games, Page, start }: Product<PageProps>,
): Promise<void> {
  const charts = catalogue.map((entry): Chart => {
    const { id } = entry.machine;
    const game = games.find(({ machine }) => machine.id === id);
    return { ...entry, id, View: game?.View, companionId: game?.companion?.machine.id };
  });
  const wanted = takeViewerRequest(parameters, charts);

  /** The game in which a machine can be watched, if it belongs to one. */
  const gameFor = (id: string): Game | undefined =>
    games.find(({ machine, companion }) => [machine.id, companion?.machine.id].includes(id));
  const home = gameFor(wanted.chart.id);
  if (home && !parameters.has('game')) parameters.set('game', home.name);

  const recorder = new Recorder(monotonicNow, (id) =>
    games.some(({ machine }) => machine.id === id),
  );
  // Made now: Svelte does not track state that is created by the very effect that reads it.
  for (const { id } of charts) recorder.track(id);
  const outside = alsoInspect && (await createInspector(alsoInspect));
  const inspect: Inspector = (event) => {
    recorder.inspect(event);
    outside?.(event);
  };

  const pageProps = await start(parameters.toString(), inspect);
  const { kiosk } = pageProps;
  mirrorCompanions(kiosk, games, inspect);

  const showMachine = (id: string): void => {
    const game = gameFor(id);
    if (!game || kiosk.getSnapshot().context.launch?.game === game.name) return;
    kiosk.send({ type: 'wake' });
    kiosk.send({ type: 'menu' });
    kiosk.send({ type: 'game.pick', game: game.name });
  };
  mount(Viewer<PageProps>, {
    target: document.body,
    props: { charts, wanted, live: { recorder, showMachine, Page, pageProps } },
    context: inspectorContext(inspect),
  });
}

/** Runs the companion chart of whichever game is on the screen. */
function mirrorCompanions(kiosk: Kiosk, games: readonly Game[], inspect: Inspector): void {
  let mirrored: { actor: AnyActorRef | null; stop?: () => void } = { actor: null };
  const follow = ({ context: { game: actor, launch } }: KioskSnapshot): void => {
    if (actor === mirrored.actor) return;
    mirrored.stop?.();
    const companion = games.find(({ name }) => name === launch?.game)?.companion;
    mirrored = { actor, stop: actor && companion ? mirror(actor, companion, inspect) : undefined };
  };
  follow(kiosk.getSnapshot());
  kiosk.subscribe(follow);
}

/** The chart viewer's entry point: hands it the machines, and a kiosk that stores nothing. */
import { mount, type ComponentProps } from 'svelte';
import { createActor, type AnyActorRef } from 'xstate';
import { kioskMachine } from '../../machines/kiosk/chart.ts';
import { monotonicNow } from '../../machines/stopwatch.ts';
import { AddressError } from '../address/parameters.ts';
import { catalogue } from './catalogue.ts';
import { mirror } from '../diagram/companion.ts';
import { createInspector } from '../diagram/inspectors.ts';
import { Recorder } from '../diagram/recorder.ts';
import { takeViewerRequest, type ViewerRequest } from './request.ts';
import type { Chart } from './chart.ts';
import Viewer from './Viewer.svelte';
import type { Game } from '../games/game.ts';
import { games } from '../games/index.ts';
import { readAddress, type AddressRequest } from '../kiosk/address.ts';
import App from '../kiosk/screens/App.svelte';
import { kioskInput } from '../kiosk/kiosk-input.ts';
import { inspectorContext, type Inspector } from '../actors/inspector.ts';

/** A developer may study one step for much longer than a visitor would stand idle. */
const A_DAY_MS = 24 * 60 * 60_000;

/** The game in which a machine can be watched, if it belongs to one. */
function gameFor(id: string): Game | undefined {
  return games.find(({ machine, companion }) => [machine.id, companion?.machine.id].includes(id));
}

function chartsOf(): Chart[] {
  return catalogue.map((entry) => {
    const game = games.find(({ machine }) => machine.id === entry.machine.id);
    return {
      ...entry,
      id: entry.machine.id,
      View: game?.View,
      companionId: game?.companion?.machine.id,
    };
  });
}

/** Opens the viewer, or gives the problem with its address for the kiosk to show. */
export async function openViewer(parameters: URLSearchParams): Promise<AddressRequest | undefined> {
  const charts = chartsOf();
  let wanted: ViewerRequest;
  try {
    wanted = takeViewerRequest(parameters, charts);
  } catch (error) {
    if (error instanceof AddressError) return { problem: error.text };
    throw error;
  }
  const home = gameFor(wanted.chart.id);
  if (home && !parameters.has('game')) parameters.set('game', home.name);
  const request = readAddress(parameters.toString(), games);
  if (request.problem) return request;

  const recorder = new Recorder(monotonicNow, (id) =>
    games.some(({ machine }) => machine.id === id),
  );
  // Made now: Svelte does not track state that is created by the very effect that reads it.
  for (const { id } of charts) recorder.track(id);
  const outside = request.inspect && (await createInspector(request.inspect));
  const inspect: Inspector = (news) => {
    recorder.inspect(news);
    outside?.(news);
  };
  const input = kioskInput({ ...request, showCharts: false }, games);
  const kiosk = createActor(
    kioskMachine.provide({
      // Or a score would show as being saved, for ever.
      actions: { noteSent: () => undefined },
      delays: { idleTime: A_DAY_MS },
    }),
    { input, inspect },
  );

  let mirrored: { actor: AnyActorRef | null; stop?: () => void } = { actor: null };
  kiosk.subscribe(({ context: { game: actor, launch } }) => {
    if (actor === mirrored.actor) return;
    mirrored.stop?.();
    const companion = launch && gameFor(launch.game)?.companion;
    mirrored = { actor, stop: actor && companion ? mirror(actor, companion, inspect) : undefined };
  });
  kiosk.start();

  const bringOn = (id: string): void => {
    const game = gameFor(id);
    if (!game || kiosk.getSnapshot().context.launch?.game === game.name) return;
    kiosk.send({ type: 'wake' });
    kiosk.send({ type: 'menu' });
    kiosk.send({ type: 'game.pick', game: game.name });
  };

  mount(Viewer<ComponentProps<typeof App>>, {
    target: document.body,
    props: {
      charts,
      wanted,
      live: { recorder, bringOn, Page: App, pageProps: { kiosk, games } },
    },
    context: inspectorContext(inspect),
  });
  return undefined;
}

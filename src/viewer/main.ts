/** The chart viewer's entry point. It is handed the product, and knows games only by the contract. */
import { mount, type Component } from 'svelte';
import { StateMachine, type ActorRefFrom } from 'xstate';
import type { kioskMachine } from '../../machines/kiosk/chart.ts';
import { inspectorContext, type Inspector } from '../actors/inspector.ts';
import { createInspector } from '../diagram/inspectors.ts';
import type { Exhibit } from '../exhibit/exhibit.ts';
import type { Game } from '../games/game.ts';
import { Recorder } from '../recording/recorder.ts';
import { catalogue } from './catalogue.ts';
import type { Chart, KioskPage } from './chart.ts';
import { ViewerClock } from './clock.ts';
import { isKioskOffered } from './remote.svelte.ts';
import { takeViewerRequest } from './request.ts';
import { Timeline } from './timeline.svelte.ts';
import Viewer from './Viewer.svelte';
import { Workbench } from './workbench.svelte.ts';

type Kiosk = ActorRefFrom<typeof kioskMachine>;

export interface Product {
  games: readonly Game[];
  exhibit: Exhibit;
  Page: Component<{ kiosk: Kiosk; games: readonly Game[]; exhibit: Exhibit }>;
  /** Starts a kiosk at an address. */
  start: (search: string, inspect: Inspector, clock: ViewerClock) => Promise<Kiosk>;
}

/** These run during any game. */
const IN_EVERY_GAME = ['gesture', 'scan', 'placing'];

const IN_EVERY_MATCH = ['match', 'seat'];

/** The game whose match runs a chart, if only a match does. */
function matchFor({ id }: Chart, games: readonly Game[]): string | undefined {
  return games.find(({ race }) => race && [race.machine.id, ...IN_EVERY_MATCH].includes(id))?.name;
}

/** The ids of a game's chart, of those that it starts, and of its companion. */
function chartsOf({ machine, companion }: Game): string[] {
  return [machine, companion?.machine, ...Object.values<unknown>(machine.implementations.actors)]
    .filter((logic) => logic instanceof StateMachine)
    .map(({ id }) => id);
}

/** Rejects with an `AddressError` if the address is wrong. */
export async function openViewer(
  parameters: URLSearchParams,
  alsoInspect: Parameters<typeof createInspector>[0] | undefined,
  { games, exhibit, Page, start }: Product,
): Promise<void> {
  const charts = catalogue.map((entry): Chart => {
    const { id } = entry.machine;
    const game = games.find(({ machine }) => machine.id === id);
    return { ...entry, id, game, home: games.find((one) => chartsOf(one).includes(id)) };
  });
  const gameFor = ({ id, home }: Chart, running: string | null | undefined): string | undefined =>
    home?.name ?? (IN_EVERY_GAME.includes(id) ? (running ?? games[0]?.name) : undefined);

  const wanted = takeViewerRequest(parameters, charts);
  const together = parameters.has('game') ? undefined : matchFor(wanted.chart, games);
  if (together && !parameters.has('players')) parameters.set('players', '2');
  const firstGame = parameters.get('game') ?? together ?? gameFor(wanted.chart, undefined);
  if (wanted.chart.id === 'staff') parameters.set('staff', '');
  else if (firstGame !== undefined) parameters.set('game', firstGame);

  const [timeline, clock] = [new Timeline(), new ViewerClock()];
  const recorder = new Recorder({
    now: clock.now,
    companionOf: (id) => games.find(({ machine }) => machine.id === id)?.companion,
    onsteps: timeline.add,
  });
  const outside = alsoInspect && (await createInspector(alsoInspect));
  const inspect: Inspector = (event) => {
    recorder.inspect(event);
    outside?.(event);
  };
  const kiosk = await start(parameters.toString(), inspect, clock);
  const asked = kiosk.getSnapshot().context.launch;

  function startChart(chart: Chart): void {
    const { launch } = kiosk.getSnapshot().context;
    const matched = matchFor(chart, games);
    const game = matched ?? gameFor(chart, launch?.game);
    // A match's boards have gestures too, but it runs none of its game's own charts.
    const isRightKind = launch?.match ? !chart.home : !matched;
    const isAnyMatch = launch?.match && IN_EVERY_MATCH.includes(chart.id);
    if (game === undefined || isAnyMatch || (game === launch?.game && isRightKind)) return;
    kiosk.send({ type: 'wake' });
    kiosk.send({ type: 'menu' });
    const solo = asked?.game === game ? asked : { game };
    kiosk.send({ type: 'game.pick', ...(matched ? { game, together: true } : solo) });
  }

  const live = { timeline, clock, now: clock.now, kiosk, start: startChart };
  const bench = new Workbench(charts, live, { ...wanted, game: firstGame });
  bench.offersKiosk = await isKioskOffered();
  if (import.meta.hot) bench.reports.follow(import.meta.hot);
  if (wanted.isRemote) bench.attach();
  else if (wanted.isCoverage) bench.showCoverage();
  mount(Viewer, {
    target: document.body,
    props: { bench, games, exhibit, Page: Page as KioskPage },
    context: inspectorContext(inspect),
  });
}

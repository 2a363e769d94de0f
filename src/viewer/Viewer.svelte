<!-- @component The developer's viewer: any machine, live or simulated, with its history. -->
<script lang="ts" generics="PageProps extends object">
  import { untrack } from 'svelte';
  import briefDrawings from 'virtual:charts/brief';
  import drawings from 'virtual:charts/full';
  import { provideLanguage } from '../locales/language.ts';
  import { DEFAULT_ACCESS } from '../../machines/kiosk/access.ts';
  import { lookOf } from '../theme/look.ts';
  import GameHost from '../host/GameHost.svelte';
  import { Keyboard } from '../input/keyboard.svelte.ts';
  import Diagram from '../diagram/Diagram.svelte';
  import type { Step } from '../diagram/track.svelte.ts';
  import { addressFor, type ViewerRequest } from './request.ts';
  import type { Chart, Live } from './chart.ts';
  import Choice from './Choice.svelte';
  import Controls from './Controls.svelte';
  import Exports from './Exports.svelte';
  import History from './History.svelte';
  import Screen from './Screen.svelte';
  import { Simulation } from './simulation.svelte.ts';
  import './viewer.css';

  const props: { charts: readonly Chart[]; wanted: ViewerRequest; live: Live<PageProps> } =
    $props();
  const { charts, wanted, live } = untrack(() => ({ ...props }));

  const FIT_LABEL = 'Show the whole chart';
  const MIN_SCALE = 0.62;

  /** `keyboard.watch` is not attached, so a simulated game never takes the viewer's focus. */
  const keyboard = new Keyboard();

  let chart = $state.raw(wanted.chart);
  let simulation = $state.raw(
    wanted.simulation &&
      new Simulation(wanted.chart, wanted.simulation.scenario, wanted.simulation.path),
  );
  /** A step from the history, shown in place of the present. */
  let past: Step | undefined = $state.raw();

  const recorder = $derived(simulation?.recorder ?? live.recorder);
  const track = $derived(recorder.track(chart.id));
  const shown = $derived(past ?? track.latest);
  const scenarios = $derived(Object.keys(chart.scenarios));
  const game = $derived(past || simulation ? shown?.game : undefined);
  const View = $derived(charts.find(({ id }) => id === game?.machine.id)?.View);
  const companionId = $derived(simulation ? undefined : chart.companionId);
  const companionStep = $derived(
    companionId === undefined
      ? undefined
      : recorder
          .track(companionId)
          .steps.findLast(({ order }) => !past || order <= lastOrderOf(past)),
  );

  /** The last `order` before the next step. The companion chart's matching step falls within it. */
  function lastOrderOf(step: Step): number {
    return (track.steps.find(({ number }) => number > step.number)?.order ?? Infinity) - 1;
  }

  function show(next: Chart, scenario?: string): void {
    chart = next;
    past = undefined;
    const speed = simulation?.speed ?? 1;
    simulation = scenario === undefined ? undefined : new Simulation(next, scenario);
    if (simulation) simulation.speed = speed;
    else live.showMachine(next.id);
    history.replaceState(null, '', addressFor(next, scenario, wanted));
  }

  provideLanguage(() => 'en');
  $effect(() => simulation?.keepTime());
</script>

{#snippet diagram(id: string, step: Step | undefined, minScale: number)}
  {const drawn = $derived((id === chart.id ? drawings : briefDrawings)[id])}
  {#if drawn}
    <Diagram
      drawings={drawn}
      {step}
      delays={past ? [] : recorder.track(id).delays}
      now={recorder.now}
      {minScale}
      fitLabel={FIT_LABEL}
    />
  {/if}
{/snippet}

<div class={['viewer', { boardless: simulation && !chart.View }]}>
  <nav>
    <Choice
      label="Machine"
      options={charts.map((each) => [each.id, each] as const)}
      chosen={chart}
      onchoose={(next: Chart) => {
        show(next, simulation && Object.keys(next.scenarios)[0]);
      }}
    />
    <Choice
      label="Mode"
      options={[
        ['Live', false],
        ['Simulate', true],
      ]}
      chosen={simulation !== undefined}
      onchoose={(simulate) => {
        show(chart, simulate ? scenarios[0] : undefined);
      }}
    />
    <Exports id={chart.id} />
  </nav>

  <div class="charts">
    {#if past}
      <p class="past">
        Step {past.number}, as it was
        <button type="button" class="tool" onclick={() => (past = undefined)}>Back to now</button>
      </p>
    {/if}
    <div class="main">{@render diagram(chart.id, shown, MIN_SCALE)}</div>
    {#if companionId !== undefined}
      <div class="companion">{@render diagram(companionId, companionStep, 0)}</div>
    {/if}
    {#if simulation}
      <Controls
        {simulation}
        {scenarios}
        onsend={() => (past = undefined)}
        onrestart={(scenario) => {
          show(chart, scenario);
        }}
        onspeed={(speed: number) => simulation && (simulation.speed = speed)}
      />
    {/if}
  </div>

  {#if !simulation || chart.View}
    <Screen>
      {#if game && View}
        {const at = $derived(past?.at)}
        {#key past ?? simulation}
          <div class={['board', { still: past }]} inert={past !== undefined}>
            <GameHost
              {View}
              language="en"
              look={lookOf(DEFAULT_ACCESS)}
              keyboard={past ? undefined : keyboard}
              snapshot={game}
              send={(event) => past ?? simulation?.send(event)}
              now={() => at ?? recorder.now()}
            />
          </div>
        {/key}
      {:else if past || simulation}
        <p class="empty">No game is on the screen at this step.</p>
      {:else}
        <live.Page {...live.pageProps} />
      {/if}
    </Screen>
  {/if}

  <History steps={track.steps} {shown} onpick={(step: Step) => (past = step)} />
</div>

<style>
  .viewer {
    display: grid;
    grid-template: auto minmax(0, 1.1fr) minmax(0, 1fr) / minmax(0, 1.3fr) minmax(0, 1fr);
    gap: 1px;
    height: 100%;
    --fit-button: 44px;
    font-size: 15px;
    background: var(--quiet);
  }

  .viewer > :global(*) {
    background-color: var(--background);
  }

  .viewer > nav {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 6px 24px;
    padding: 8px 12px;
    background: var(--header);
  }

  .boardless {
    grid-template-rows: auto minmax(0, 1fr) 0;
  }

  .charts {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-row: span 2;
  }

  .main {
    flex: 1;
    min-height: 0;
  }

  .companion {
    flex: 0 0 20%;
    border-top: 1px solid var(--quiet);
  }

  .past {
    position: absolute;
    top: 8px;
    right: 8px;
    z-index: 1;
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 5px 5px 5px 12px;
    border-radius: 10px;
    color: var(--background);
    background: var(--lit);
  }

  .board {
    height: 100%;
  }

  .still :global(*) {
    animation: none !important;
  }

  .empty {
    display: grid;
    place-content: center;
    height: 100%;
    font-size: 15px;
    color: var(--text-soft);
  }

  @media (orientation: portrait) {
    .viewer {
      grid-template: auto minmax(0, 3fr) minmax(0, 1.8fr) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .boardless {
      grid-template-rows: auto minmax(0, 3fr) minmax(0, 1fr);
    }

    .charts {
      grid-row: auto;
    }
  }
</style>

<script lang="ts">
  import { useSay } from '../../locales/context.ts';
  import { timeText } from '../../locales/formats.ts';
  import { ALERTS_PATH, KIOSKS_PATH, type KioskChange } from '../../protocol/staff.ts';
  import type { Errands } from './errands.ts';
  import { byUrgency, isInTouch } from './kiosk-health.ts';
  import KioskRow from './KioskRow.svelte';
  import Outcome from './Outcome.svelte';
  import type { Overview } from './overview.ts';

  const { overview, errands }: { overview: Overview; errands: Errands } = $props();

  const COLUMNS = ['kiosk', 'state', 'version', 'clock', 'faults', 'actions'] as const;

  const say = useSay();
  const { kiosks, alerts, readAt } = $derived(overview);
  const joined = $derived(kiosks.filter(({ revoked }) => !revoked));

  function ask(body: KioskChange): void {
    errands.send({ type: 'ask', errand: { path: KIOSKS_PATH, body } });
  }

  function testAlert(): void {
    errands.send({ type: 'send', errand: { path: ALERTS_PATH, body: {} } });
  }
</script>

<div class="top">
  <h2>
    {kiosks.length === 0
      ? say('dashboard.noKiosks')
      : say('dashboard.inTouch', {
          count: kiosks.filter(isInTouch).length,
          of: joined.length,
          time: timeText(readAt, say.language),
        })}
  </h2>
  {#if !errands.snapshot.hasTag('asking')}<Outcome errand={errands.snapshot} />{/if}
  <button class="action main" onclick={() => ask({ action: 'add', name: '' })}>
    {say('dashboard.questions.add')}
  </button>
</div>
{#if kiosks.length > 0}
  <section aria-label={say('dashboard.sections.kiosks')}>
    <table class="list">
      <thead>
        <tr>
          {#each COLUMNS as key (key)}
            <th scope="col" class={key}>{say(`dashboard.columns.${key}`)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each byUrgency(kiosks) as kiosk (kiosk.name)}<KioskRow {kiosk} onask={ask} />{/each}
      </tbody>
    </table>
  </section>
{/if}
{#if alerts}
  <p class={alerts.trouble ? 'wrong' : 'soft'} data-alerts>
    {#if !alerts.hasWebhook}
      {say('dashboard.alerts.off')} <code dir="ltr">GRIDLIGHT_WEBHOOK</code>
    {:else if alerts.trouble}
      {say('dashboard.alerts.failing', { count: alerts.waiting })}
      <bdi lang="en">{alerts.trouble}</bdi>
    {:else}
      {say('dashboard.alerts.on')}
      <button class="link" onclick={testAlert}>{say('dashboard.alerts.sendTest')}</button>
    {/if}
  </p>
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 1.5rem;
    align-items: center;
    justify-content: end;
    margin-bottom: 0.8rem;
  }

  h2 {
    margin-inline-end: auto;
  }

  p {
    margin-top: 0.8rem;
  }

  table {
    table-layout: fixed;
  }

  th {
    width: 14%;
  }

  .version {
    width: 8%;
  }

  .clock {
    width: 10%;
  }

  .faults {
    width: auto;
  }

  .actions {
    width: 20%;
  }

  /* Each row then stacks its cells, and names them itself. */
  @media (width < 62rem) {
    thead {
      display: none;
    }
  }
</style>

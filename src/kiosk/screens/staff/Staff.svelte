<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { LeaderboardSnapshot } from '../../../../machines/scores/leaderboard/chart.ts';
  import type { StaffEvent, StaffSnapshot } from '../../../../machines/kiosk/staff/chart.ts';
  import {
    STAFF_PAGES,
    settingsIn,
    type Notice,
  } from '../../../../machines/kiosk/staff/context.ts';
  import type { VoicesSnapshot } from '../../../../machines/kiosk/staff/voices/chart.ts';
  import type { RefreshSnapshot } from '../../../../machines/refresh/chart.ts';
  import CauseText from '../../../controls/CauseText.svelte';
  import type { Game } from '../../../games/game.ts';
  import { useSay } from '../../../locales/context.ts';
  import ScoreBrowser from '../../../scores/ScoreBrowser.svelte';
  import Button from '../../../controls/Button.svelte';
  import { observeChild } from '../../../actors/observe-child.svelte.ts';
  import { observe } from '../../../actors/observe.ts';
  import DashboardPage from './DashboardPage.svelte';
  import DataPage from './DataPage.svelte';
  import HealthPage from './HealthPage.svelte';
  import PinPad from './PinPad.svelte';
  import SettingsPage from './SettingsPage.svelte';
  import TestPage from './TestPage.svelte';
  import UsagePage from './UsagePage.svelte';
  import VoiceTest from './VoiceTest.svelte';

  const props: { actor: AnyActorRef; games: readonly Game[]; toolbar: Snippet } = $props();

  const actor = untrack(() => props.actor);
  const observed = observe<StaffSnapshot>(actor);
  const staff = $derived(observed.current);
  const { page, report, notice } = $derived(staff.context);

  const leaderboard = observeChild<LeaderboardSnapshot>(() => staff.children.leaderboard);
  const refresh = observeChild<RefreshSnapshot>(() => staff.children.refresh);
  const voices = observeChild<VoicesSnapshot>(() => staff.children.voices);
  const isStale = $derived(refresh.current?.hasTag('stale'));

  const GOOD_NEWS: readonly Notice['kind'][] = ['backedUp', 'exported', 'restored'];

  const say = useSay();

  function send(event: StaffEvent): void {
    actor.send(event);
  }

  function textOf(told: Notice): string {
    switch (told.kind) {
      case 'backedUp':
      case 'exported':
        // A page never learns where the browser put a file, or whether its dialog was cancelled.
        return told.file
          ? say('staff.fileGoes', { name: told.file })
          : say('staff.unnamedFileGoes');
      default:
        return say(`staff.notices.${told.kind}`);
    }
  }
</script>

<div class="staff">
  <nav>
    {#if report}
      {#each STAFF_PAGES.filter((name) => name !== 'dashboard' || report.dashboard) as name (name)}
        <Button
          label={say(`staff.pages.${name}`)}
          on={name === page}
          onpress={() => {
            send({ type: 'page.show', page: name });
          }}
        />
      {/each}
    {:else}
      <h1>{say('staff.title')}</h1>
    {/if}
  </nav>

  <div class="page">
    {#if !staff.hasTag('unlocked')}
      <PinPad {staff} {send} />
    {:else if report}
      {#if page === 'test'}
        <TestPage {send}>
          {#if voices.current}
            <VoiceTest
              voices={voices.current}
              send={voices.send}
              volume={settingsIn(report).volume}
            />
          {/if}
        </TestPage>
      {:else if page === 'health'}
        <HealthPage {report} />
      {:else if page === 'data'}
        <DataPage {staff} {report} {send} />
      {:else if page === 'scores'}
        {#if leaderboard.current}
          <ScoreBrowser
            games={props.games}
            snapshot={leaderboard.current}
            send={leaderboard.send}
          />
        {/if}
      {:else if page === 'usage'}
        <UsagePage {report} {send} />
      {:else if page === 'dashboard'}
        {#if report.dashboard}<DashboardPage {staff} dashboard={report.dashboard} {send} />{/if}
      {:else}
        <SettingsPage {page} {report} games={props.games} {send} />
      {/if}
    {/if}
  </div>

  <footer class={{ roomy: report }}>
    <p role="status" class={{ good: !isStale && notice && GOOD_NEWS.includes(notice.kind) }}>
      {isStale ? say('staff.stale') : notice && textOf(notice)}
      {#if !isStale && notice && 'cause' in notice}
        <CauseText cause={{ ...notice, message: notice.cause }} otherwise="cause.unforeseen" />
      {/if}
    </p>
    {@render props.toolbar()}
    <Button
      icon={X}
      label={say('staff.close')}
      onpress={() => {
        send({ type: 'close' });
      }}
    />
  </footer>
</div>

<style>
  /* These pages have no room to grow, so the visitor's larger text does not apply. */
  .staff {
    --small: 0.95rem;
    --body: 1.08rem;
    --label: 1.2rem;
    --control: 3.2rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.9rem;
    max-width: 60rem;
    height: 100%;
    margin: auto;
    padding: 1rem;
    font-size: 1.15rem;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    min-height: 3.2rem;
  }

  /* They grow to fill the row, and a second row would take the page's room. */
  nav > :global(button) {
    padding-inline: 0.2em;
  }

  @container screen (orientation: portrait) {
    nav {
      display: grid;
      grid-template-columns: repeat(4, minmax(min-content, 1fr));
    }
  }

  h1 {
    font-size: 1.9rem;
  }

  .page {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  footer {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.5rem;
    align-items: center;
  }

  p {
    color: var(--wrong-text);
    overflow-wrap: anywhere;
  }

  /* Beside the buttons there is room for only a few words. */
  @container screen (orientation: portrait) {
    .roomy {
      row-gap: 0;
    }

    .roomy::before {
      content: '';
      grid-area: 2 / 1;
    }

    .roomy p {
      grid-area: 1 / 1 / auto / -1;
    }

    .roomy p:not(:empty) {
      margin-bottom: 0.5rem;
    }
  }

  .good {
    color: var(--correct);
  }
</style>

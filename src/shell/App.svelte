<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActorRefFrom } from 'xstate';
  import { patienceOf } from '../../machines/kiosk/access.ts';
  import type { KioskEvent, kioskMachine } from '../../machines/kiosk/chart.ts';
  import { languageOf, offeredGames } from '../../machines/kiosk/context.ts';
  import {
    isAccessOpen,
    isExplained,
    isWarning,
    kioskScreen,
    scoreStatus,
  } from '../../machines/kiosk/screen.ts';
  import type { LeaderboardSnapshot } from '../../machines/leaderboard/chart.ts';
  import type { PlacingSnapshot } from '../../machines/placing/chart.ts';
  import type { Game } from '../games/game.ts';
  import { LANGUAGE_NAMES, provideLanguage } from '../i18n/language.ts';
  import { fingerPixels } from '../ui/fingers.ts';
  import { keyboard, watchKeyboard } from '../ui/keyboard.svelte.ts';
  import { applyAccess } from '../ui/look.svelte.ts';
  import { observeChild } from '../ui/observe-child.svelte.ts';
  import { observe } from '../ui/observe.ts';
  import { steer } from '../ui/steering.ts';
  import { ignoreBounces } from '../ui/tap.ts';
  import AccessButton from './AccessButton.svelte';
  import AccessPanel from './AccessPanel.svelte';
  import Attract from './Attract.svelte';
  import GameHost from './GameHost.svelte';
  import IdleWarning from './IdleWarning.svelte';
  import Menu from './Menu.svelte';
  import Problem from './Problem.svelte';
  import Scores from './Scores.svelte';
  import ScoreStatus from './ScoreStatus.svelte';
  import Signing from './Signing.svelte';
  import Standing from './Standing.svelte';
  import Toolbar from './Toolbar.svelte';
  import WakeArea from './WakeArea.svelte';

  interface Props {
    kiosk: ActorRefFrom<typeof kioskMachine>;
    games: readonly Game[];
    /** A screen other than a game has failed. A game's failure only leads to the menu. */
    oncrash?: (error: unknown) => void;
  }

  const { kiosk, games, oncrash }: Props = $props();

  const observed = observe(untrack(() => kiosk));
  const snapshot = $derived(observed.current);
  const {
    settings,
    given,
    launch,
    game: actor,
    problem,
    demos,
    access,
  } = $derived(snapshot.context);
  const screen = $derived(kioskScreen(snapshot));
  const language = $derived(languageOf(snapshot.context));
  const warning = $derived(isWarning(snapshot));
  const game = $derived(games.find(({ name }) => name === launch?.game));
  const offered = $derived(
    offeredGames(snapshot.context).flatMap((name) => games.find((one) => one.name === name) ?? []),
  );
  const staff = $derived(snapshot.children.staff);
  const todaysBest = observeChild<LeaderboardSnapshot>(() => snapshot.children.todaysBest);
  const leaderboard = observeChild<LeaderboardSnapshot>(() => snapshot.children.leaderboard);
  const placing = observeChild<PlacingSnapshot>(() => snapshot.children.placing);
  const isSigning = $derived(placing.current?.matches({ following: 'dialog' }) ?? false);

  provideLanguage(() => language);

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = LANGUAGE_NAMES[language].tag;
    root.style.setProperty('--finger', `${fingerPixels(settings.screenInches)}px`);
    root.classList.toggle('small-panel', (settings.screenInches ?? Infinity) < 10);
    document.title = settings.title;
  });

  $effect.pre(() => {
    applyAccess(access, document.documentElement);
  });

  function send(event: KioskEvent): void {
    kiosk.send(event);
  }

  function wake(): void {
    send({ type: 'wake' });
  }

  /** Only a new press counts, so a stuck contact or key cannot keep a visit alive. */
  function noteActivity(event: Event): void {
    if (!(event instanceof KeyboardEvent && event.repeat)) send({ type: 'activity' });
  }
</script>

<svelte:window
  onpointerdowncapture={noteActivity}
  onkeydowncapture={noteActivity}
  onwheelcapture={noteActivity}
  onclickcapture={(event) => {
    // A screen reader clicks without a pointer or a key.
    if (event.detail === 0) noteActivity(event);
  }}
/>

{#snippet toolbar()}
  <Toolbar kiosk={snapshot} {send} />
{/snippet}

{#snippet score()}
  <ScoreStatus status={scoreStatus(snapshot)} upload={placing.current?.context.upload ?? null} />
{/snippet}

{#snippet standing()}
  {#if placing.current}
    <Standing placing={placing.current.context} onopen={() => placing.send({ type: 'open' })} />
  {/if}
{/snippet}

<main
  data-screen={screen}
  class={{ keyboard: keyboard.inUse }}
  {@attach watchKeyboard}
  {@attach ignoreBounces}
  {@attach steer}
>
  <svelte:boundary onerror={oncrash}>
    <div class="screen" inert={isSigning || isAccessOpen(snapshot)}>
      {#if screen === 'attract'}
        <WakeArea onwake={wake}>
          <Attract
            title={settings.title}
            {games}
            {demos}
            today={todaysBest.current?.context.scores ?? null}
          />
        </WakeArea>
        <div class="corner"><AccessButton {send} /></div>
      {:else if screen === 'closed'}
        <WakeArea onwake={wake}><div class="dark"></div></WakeArea>
      {:else if screen === 'menu'}
        <Menu
          title={settings.title}
          games={offered}
          {toolbar}
          standing={placing.current?.context.standing?.outcome === 'left' ? standing : undefined}
          onscores={() => send({ type: 'scores.open' })}
          onpick={(name) => {
            send({ type: 'game.pick', game: name });
          }}
          onlogo={(isPressed) => {
            send({ type: isPressed ? 'logo.press' : 'logo.release' });
          }}
        />
      {:else if game && actor}
        {#key actor}
          <svelte:boundary
            onerror={(error) => {
              // Not while Svelte is still handling the error.
              queueMicrotask(() => {
                send({ type: 'fault', error });
              });
            }}
          >
            <GameHost
              {game}
              {actor}
              now={given.now}
              {toolbar}
              explained={isExplained(snapshot)}
              scoreStatus={score}
              {standing}
            />
          </svelte:boundary>
        {/key}
      {:else if screen === 'scores'}
        <Scores games={offered} {leaderboard} {toolbar} onback={() => send({ type: 'menu' })} />
      {:else if screen === 'problem' && problem}
        <Problem
          text={problem[language]}
          {toolbar}
          ondismiss={() => {
            send({ type: 'menu' });
          }}
        />
      {:else if staff}
        {#await import('./staff/Staff.svelte').catch(oncrash) then loaded}
          {#if loaded}<loaded.default actor={staff} {games} {toolbar} />{/if}
        {/await}
      {/if}
    </div>

    {#if isAccessOpen(snapshot)}
      <AccessPanel kiosk={snapshot.context} {send} />
    {:else if isSigning && placing.current}
      <Signing {games} placing={placing.current} send={placing.send} />
    {/if}
    {#if warning}
      <WakeArea onwake={wake}><IdleWarning patience={patienceOf(access)} /></WakeArea>
    {/if}
  </svelte:boundary>
</main>

<style>
  main {
    position: relative;
    height: 100%;
    container: screen / size;
  }

  .screen {
    display: contents;
  }

  .corner {
    position: absolute;
    right: 1rem;
    bottom: 1rem;
    z-index: 2;
  }

  .dark {
    height: 100%;
    background: black;
    cursor: none;
  }
</style>

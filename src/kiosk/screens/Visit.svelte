<!-- @component Every screen that a visitor sees once they have arrived. -->
<script lang="ts">
  import type { AnyMachineSnapshot } from 'xstate';
  import { waitFactorOf } from '../../../machines/kiosk/access.ts';
  import {
    kioskScreen,
    scoreStatus,
    type KioskEvent,
    type KioskSnapshot,
  } from '../../../machines/kiosk/chart.ts';
  import {
    languageOf,
    offeredGames,
    offeredLanguages,
    offeredMatches,
  } from '../../../machines/kiosk/context.ts';
  import { titleIn } from '../../../machines/kiosk/settings.ts';
  import type { LeaderboardSnapshot } from '../../../machines/scores/leaderboard/chart.ts';
  import type { PlacingSnapshot } from '../../../machines/scores/placing/chart.ts';
  import type { Game } from '../../games/game.ts';
  import { observeChild } from '../../actors/observe-child.svelte.ts';
  import type { Keyboard } from '../../input/keyboard.svelte.ts';
  import MatchRoom from '../../match/MatchRoom.svelte';
  import MatchScreen from '../../match/MatchScreen.svelte';
  import { seatsThatFit, type Room } from '../../match/seating.ts';
  import Histogram from '../../scores/Histogram.svelte';
  import { useLook } from '../../theme/look.ts';
  import AccessButton from './AccessButton.svelte';
  import AccessCorner from './AccessCorner.svelte';
  import AccessPanel from './AccessPanel.svelte';
  import GameScreen from './GameScreen.svelte';
  import IdleWarning from './IdleWarning.svelte';
  import LanguagePicker from './LanguagePicker.svelte';
  import LeaveQuestion from './LeaveQuestion.svelte';
  import LostScore from './LostScore.svelte';
  import Marquee from './Marquee.svelte';
  import Menu from './Menu.svelte';
  import Problem from './Problem.svelte';
  import ReachButton from './ReachButton.svelte';
  import Scores from './Scores.svelte';
  import ScoreStatus from './ScoreStatus.svelte';
  import Signing from './Signing.svelte';
  import Staff from './staff/Staff.svelte';
  import Standing from './Standing.svelte';
  import Toolbar from './Toolbar.svelte';
  import WakeArea from './WakeArea.svelte';

  interface Props {
    snapshot: KioskSnapshot;
    send: (event: KioskEvent) => void;
    games: readonly Game[];
    /** The same, with only the boards that are on offer. */
    shownGames: readonly Game[];
    keyboard: Keyboard;
  }

  const { snapshot, send, games, shownGames, keyboard }: Props = $props();

  const { settings, given, launch, game: actor, problem, access } = $derived(snapshot.context);
  const screen = $derived(kioskScreen(snapshot));
  const language = $derived(languageOf(snapshot.context));
  const isAccessOpen = $derived(snapshot.hasTag('accessOpen'));
  const game = $derived(games.find(({ name }) => name === launch?.game));
  const offered = $derived(
    offeredGames(snapshot.context).flatMap(
      (name) => shownGames.find((one) => one.name === name) ?? [],
    ),
  );
  const { staff } = $derived(snapshot.children);
  const leaderboard = observeChild<LeaderboardSnapshot>(() => snapshot.children.leaderboard);
  const placing = observeChild<PlacingSnapshot>(() => snapshot.children.placing);
  const isSigning = $derived(placing.current?.hasTag('dialog') ?? false);
  const isPicking = $derived(snapshot.hasTag('pickingLanguage'));
  const isAsking = $derived(snapshot.hasTag('askingToLeave'));
  const isCovered = $derived(isSigning || isAccessOpen || isAsking || isPicking);
  const look = useLook();
  const title = $derived(titleIn(settings.title, language));
  const place = $derived(placing.current?.context.standing);
  const placedGame = $derived(games.find(({ name }) => name === place?.game));
  // A best that was set after a retry has no result of its own to upload.
  const upload = $derived(
    snapshot.context.latestWrites.some(({ kind }) => kind === 'result')
      ? (placing.current?.context.upload ?? null)
      : null,
  );

  let room: Room | undefined = $state.raw();
  // A table has no upper half to be out of reach.
  const isMatchLow = $derived(look().isLow && settings.seating === 'wall');

  function hasRoomToShare({ name, racePage }: Game): boolean {
    if (!room || !racePage || !offeredMatches(snapshot.context).includes(name)) return false;
    return seatsThatFit(room, settings.seating, racePage.largestShape, settings.players) > 0;
  }

  function leaveGame(): void {
    // A match shows this button only while nobody is playing.
    const playing = launch?.match
      ? undefined
      : (actor?.getSnapshot() as AnyMachineSnapshot | undefined);
    send({ type: playing && game?.hasProgress(playing) ? 'menu.ask' : 'menu' });
  }

  function wakeAndSend(event: KioskEvent): void {
    send({ type: 'wake' });
    send(event);
  }

  function openPlace(): void {
    actor?.send({ type: 'pause' });
    placing.send({ type: 'open' });
  }
</script>

{#snippet toolbar()}
  <Toolbar kiosk={snapshot} {send} onmenu={leaveGame} />
{/snippet}

{#snippet score()}
  <ScoreStatus status={scoreStatus(snapshot)} {upload} />
{/snippet}

{#snippet standing()}
  {#if placing.current && placedGame && (!game || game === placedGame)}
    <Standing
      game={placedGame}
      placing={placing.current.context}
      signingOnly={!game}
      onopen={openPlace}
    />
  {/if}
{/snippet}

{#snippet comparison()}
  {#if game && game === placedGame && place?.histogram && place.score !== undefined}
    <Histogram
      bars={place.histogram}
      own={place.score}
      scoreText={(one) => game.scoreboard.scoreText(one, place.category)}
    />
  {/if}
{/snippet}

{#snippet lost()}<LostScore />{/snippet}

{#if look().isLow}<Marquee
    title={screen === 'menu' ? undefined : title}
    alone={screen === 'problem'}
  />{/if}
<div class="screen" inert={isCovered}>
  {#if screen === 'menu'}
    <Menu
      {title}
      games={offered}
      {toolbar}
      standing={scoreStatus(snapshot) === 'failed' ? lost : place ? standing : undefined}
      onscores={() => send({ type: 'scores.open' })}
      onpick={(name) => {
        send({ type: 'game.pick', game: name, countIn: true });
      }}
      isShared={hasRoomToShare}
      onshare={(name) => send({ type: 'game.pick', game: name, together: true })}
      onlogo={(isPressed) => {
        send({ type: isPressed ? 'logo.press' : 'logo.release' });
      }}
    />
  {:else if game && actor}
    {#key actor}
      <svelte:boundary
        onerror={(error) => {
          // The event changes state, which must wait until Svelte has finished handling the error.
          queueMicrotask(() => {
            send({ type: 'fault', error });
          });
        }}
      >
        {#if !launch?.match}
          <GameScreen
            {game}
            {actor}
            now={given.now}
            {keyboard}
            {toolbar}
            explained={snapshot.hasTag('explained')}
            scoreStatus={score}
            {standing}
            {comparison}
          />
        {:else if room && game.racePage}
          <MatchScreen
            name={game.name}
            page={game.racePage}
            {actor}
            {room}
            style={settings.seating}
            languages={offeredLanguages(snapshot.context)}
            {keyboard}
            {toolbar}
            onescape={leaveGame}
          />
        {/if}
      </svelte:boundary>
    {/key}
  {:else if screen === 'scores'}
    <Scores
      games={offered}
      first={place ?? undefined}
      {leaderboard}
      {toolbar}
      onback={() => send({ type: 'menu' })}
    />
  {:else if screen === 'problem' && problem}
    <Problem
      {problem}
      {toolbar}
      ondismiss={() => {
        send({ type: 'menu' });
      }}
    />
  {:else if staff}
    <Staff actor={staff} {games} {toolbar} />
  {/if}
</div>

<MatchRoom isLow={isMatchLow} onmeasure={(measured: Room) => (room = measured)} />

{#if isAccessOpen}
  <AccessPanel kiosk={snapshot.context} {send} />
{:else if isPicking}
  <LanguagePicker offered={offeredLanguages(snapshot.context)} {send} />
{:else if isAsking}
  <LeaveQuestion {send} />
{:else if isSigning && placing.current}
  <Signing {games} placing={placing.current} send={placing.send}><AccessButton {send} /></Signing>
{/if}
{#if snapshot.hasTag('warning')}
  <WakeArea onwake={() => send({ type: 'wake' })}>
    <IdleWarning
      {title}
      waitFactor={waitFactorOf(access)}
      restarts={snapshot.context.speechWaits}
    />
  </WakeArea>
  <AccessCorner send={wakeAndSend} />
  <ReachButton send={wakeAndSend} corner="far" />
{:else if isCovered}
  <ReachButton {send} corner="near" iconOnly />
{/if}

<style>
  .screen {
    display: contents;
  }
</style>

<!-- @component A seat that is taken: who sits there, their score, and their board or what stands in its place. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import type { Snippet } from 'svelte';
  import type { AnyMachineSnapshot, EventObject } from 'xstate';
  import type { MatchEvent, MatchSnapshot } from '../../machines/match/chart.ts';
  import type { Player } from '../../machines/match/context.ts';
  import { boardOf, type SeatSnapshot } from '../../machines/match/seat/chart.ts';
  import type { PlayerEvent } from '../../machines/match/seat/context.ts';
  import { pointsOf, standings, tallyOf } from '../../machines/match/standings.ts';
  import { observeChild } from '../actors/observe-child.svelte.ts';
  import Button from '../controls/Button.svelte';
  import type { RacePage } from '../games/game.ts';
  import { useAnswerFirst } from '../input/answer.svelte.ts';
  import { useSay } from '../locales/context.ts';
  import { lengthOf } from '../locales/writing.ts';
  import Badge from '../scores/Badge.svelte';
  import { signatureText } from '../scores/scoreboard.ts';
  import PodiumStep from './PodiumStep.svelte';
  import { signatureAt } from './signatures.ts';
  import { praiseFor, statusOf } from './status.ts';
  import TimeLeft from './TimeLeft.svelte';

  interface Props {
    name: string;
    page: RacePage;
    match: MatchSnapshot;
    seat: SeatSnapshot;
    player: Player;
    isWinner: boolean;
    isWide: boolean;
    covered: boolean;
    keys: string | undefined;
    send: (event: PlayerEvent) => void;
    tell: (event: MatchEvent) => void;
    onleave: () => void;
    languageButton: Snippet;
  }

  const props: Props = $props();
  const { page, match, seat, player, send, tell } = $derived(props);
  const { race, round, played, clock, now, opensAt, closesAt, dueAt } = $derived(match.context);

  const say = useSay<string>();
  const answer = useAnswerFirst();
  const child = observeChild<AnyMachineSnapshot>(() => boardOf(seat));

  const index = $derived(player.seat);
  const signature = $derived(signatureAt(index));
  const title = $derived(signatureText(signature, say));
  const isPaused = $derived(match.hasTag('paused'));
  const board = $derived(isPaused ? undefined : child.current);
  const isClosed = $derived(match.hasTag('roundOver'));
  const isRunning = $derived(board !== undefined && !isClosed);
  const place = $derived(
    match.hasTag('podium')
      ? standings(match.context).find((one) => one.player === player)?.place
      : undefined,
  );

  // Like all words, these wait until the tap that changed them has been drawn.
  const status = answer.deferred(
    () => statusOf(match, player, board !== undefined, say) ?? page.prompt(board, say),
  );
  const praise = answer.deferred(() => board && praiseFor(match, player, say));
  const frozenUntil = answer.deferred(() =>
    isRunning && seat.hasTag('held') && seat.context.opensAt > opensAt
      ? seat.context.opensAt
      : undefined,
  );
  const dropsAt = $derived(board && seat.hasTag('warned') ? seat.context.dropsAt : null);

  function move(made: EventObject): void {
    send({ type: 'move', move: made });
  }
</script>

<div
  class={['panel', { wide: props.isWide, leading: praise.current ?? props.isWinner }]}
  role="group"
  aria-label={title}
  data-game={props.name}
  data-state={isPaused ? 'paused' : board?.value}
>
  <header>
    <Badge {...signature} />
    <div class="who">
      <h2 style:--length={lengthOf(title)}>{title}</h2>
      {#if match.hasTag('playing') && race.rounds > 1}
        <p>{say('match.round', { round: round + 1, rounds: race.rounds })}</p>
      {/if}
    </div>
    {#if player.runs.length > 0}
      <dl>
        <dt class="spoken">{say('match.score')}</dt>
        <dd data-stat="score">{pointsOf(match.context, player)}</dd>
      </dl>
    {/if}
  </header>

  <div class="status">
    <p role="status" style:--length={lengthOf(status.current)}>{status.current}</p>
    {#if isRunning}
      <span class="clock">
        <Hourglass /><TimeLeft until={closesAt} most={closesAt - opensAt} {clock} {now} />
      </span>
    {/if}
  </div>

  <div class="stage">
    {#if board}
      <div class={['board', { frozen: frozenUntil.current }]}>
        <page.View
          snapshot={board}
          send={move}
          round={played * race.rounds + round}
          {isClosed}
          covered={props.covered}
        />
        {#if praise.current}
          <strong class="pin praise" data-round-winner>
            <Crown fill="currentColor" />{praise.current}
          </strong>
        {:else if dropsAt !== null}
          <strong class="pin warning">
            {say('idle.stillThere')}
            <TimeLeft until={dropsAt} {clock} {now} />
          </strong>
        {:else if frozenUntil.current}
          <strong class="pin" data-frozen>
            <Snowflake />{say('match.frozen')}
            <TimeLeft until={frozenUntil.current} {clock} {now} />
          </strong>
        {/if}
      </div>
    {:else if place}
      <PodiumStep seat={index} {place} wins={tallyOf(match.context, player)} />
    {:else}
      <div class="lobby">
        <span class="animal"><Badge {...signature} /></span>
        {#if match.hasTag('countingDown')}
          <span class="count"><TimeLeft until={dueAt} {clock} {now} /></span>
        {/if}
        {#if match.hasTag('unstarted')}<p>{say({ key: `menu.howToPlay.${props.name}` })}</p>{/if}
        {#if props.keys}<small>{props.keys}</small>{/if}
      </div>
    {/if}
  </div>

  <div class="controls">
    {#if board}
      {#if page.Controls}<page.Controls snapshot={board} send={move} />{/if}
    {:else if isPaused}
      <Button
        primary
        icon={Play}
        label={say('common.resume')}
        onpress={() => tell({ type: 'resume' })}
      />
    {:else if match.hasTag('podium')}
      <Button
        primary
        icon={RotateCcw}
        label={say('match.rematch')}
        onpress={() => tell({ type: 'rematch' })}
      />
    {:else}
      {@render props.languageButton()}
    {/if}
    <Button icon={LogOut} iconOnly label={say('leaving.leave')} onpress={props.onleave} />
  </div>
</div>

<style>
  /* seating.ts counts on these lengths. */
  .panel {
    display: grid;
    grid-template: 'header' 3.6rem 'status' 3rem 'stage' minmax(0, 1fr) 'controls' auto / 100%;
    height: 100%;
    border: 0.15rem solid var(--colour);
    border-radius: 1.2rem;
  }

  .leading {
    border-color: var(--lit-text);
    box-shadow: 0 0 0 0.2rem var(--lit-text);
  }

  header {
    display: flex;
    grid-area: header;
    gap: 0.5rem;
    align-items: center;
    padding: 0 0.7rem 0 0.5rem;
    border-radius: 1.05rem 1.05rem 0 0;
    font-size: 1.5rem;
    background: var(--tile);
  }

  .who {
    flex: 1;
    container-type: inline-size;
  }

  h2 {
    font-size: clamp(0.8rem, 170cqi / var(--length), 1.5rem);
    line-height: 1.1;
  }

  .who p {
    font-size: min(var(--small), 12.5cqi);
    color: var(--text-soft);
  }

  dd {
    /* A new figure then lays out this box alone. */
    width: 1.85em;
    height: 1.25em;
    contain: size layout;
    font-size: 2.3rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .status {
    display: flex;
    grid-area: status;
    gap: 0.5rem;
    align-items: center;
    padding-inline: 0.7rem;
    container-type: size;

    p {
      flex: 1;
      font-size: clamp(1rem, 160cqi / var(--length), 1.9rem);
      font-weight: 600;
      line-height: 1.15;
      text-align: center;
      text-wrap: balance;
      color: var(--lit-text);
    }

    p:not(:last-child) {
      font-size: clamp(1rem, 130cqi / var(--length), 1.5rem);
      text-align: start;
    }
  }

  .clock {
    display: flex;
    gap: 0.15em;
    align-items: center;
    font-size: 1.2rem;
    color: var(--text-soft);
  }

  .stage {
    position: relative;
    grid-area: stage;
    container-type: size;
  }

  .board {
    position: absolute;
    inset: 0;
    width: var(--board-size);
    height: var(--board-size);
    margin: auto;
  }

  .frozen::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 0.2rem solid var(--wrong);
    border-radius: 0.6rem;
    background: color-mix(in srgb, var(--background) 55%, transparent);
    pointer-events: none;
  }

  .pin {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    gap: 0.35em;
    align-items: center;
    width: fit-content;
    max-width: 96%;
    height: fit-content;
    margin: auto;
    padding: 0.35em 0.8em;
    border: 0.15rem solid;
    border-radius: 1em;
    font-size: min(2.8rem, 0.095 * var(--board-size));
    line-height: 1.1;
    background: var(--background);
    pointer-events: none;
  }

  /* It takes the touch that answers it, which would otherwise land on a hidden cell. */
  .warning {
    pointer-events: auto;
  }

  .praise {
    color: var(--on-lit);
    background: var(--lit);
    animation: arrive 160ms ease-out;
  }

  .lobby {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    padding-inline: 0.5rem;
    text-align: center;
  }

  .animal {
    display: flex;
    font-size: min(24cqw, 14cqh, 6rem);
  }

  .count {
    font-size: min(24cqh, 9rem);
    font-weight: 600;
    line-height: 1.2;
  }

  .lobby p {
    margin-top: 0.4rem;
    font-size: clamp(0.95rem, min(8cqw, 7cqh), 1.6rem);
    line-height: 1.15;
    text-wrap: balance;
  }

  small {
    margin-top: 0.3rem;
    font-size: clamp(0.75rem, 5cqh, 0.95rem);
    color: var(--text-soft);
  }

  .controls {
    display: flex;
    grid-area: controls;
    gap: 0.4rem;
    padding: 0.3rem 0.4rem 0.4rem;
    container: controls / inline-size;

    > :global(:last-child) {
      margin-inline-start: auto;
    }

    > :global(.primary) {
      min-height: var(--control);
      font-size: clamp(1rem, 8cqi, 1.4rem);
    }
  }

  .wide {
    grid-template:
      'header stage controls' auto
      'status stage controls' minmax(0, 1fr)
      / minmax(0, 13rem) var(--board-size) minmax(0, 13rem);
    justify-content: center;

    header {
      flex-direction: column;
      gap: 0.2rem;
      margin: 0.4rem 0.4rem 0;
      padding: 0.5rem 0.2rem 0.1rem;
      border-radius: 0.8rem;
      text-align: center;
    }

    .who {
      width: 100%;
    }

    dd {
      text-align: center;
    }

    .status {
      flex-direction: column;
      gap: 0;
      padding: 0.3rem 0.4rem;

      p,
      p:not(:last-child) {
        align-content: center;
        font-size: clamp(0.85rem, 280cqi / var(--length), min(1.7rem, 20cqi));
        text-align: center;
      }
    }

    .controls {
      flex-direction: column;
      justify-content: end;
      padding-top: 0.4rem;

      > :global(*) {
        flex: none;
      }

      > :global(.square) {
        align-self: end;
      }

      > :global(.primary) {
        flex-direction: column;
        padding: 0.8rem 0.2rem;
        font-size: clamp(1rem, 15cqi, 1.5rem);
      }

      /* Far from the buttons that are pressed in a hurry. */
      > :global(:last-child) {
        order: -1;
        margin-bottom: auto;
      }
    }
  }

  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }
</style>

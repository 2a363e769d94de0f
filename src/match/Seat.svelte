<!-- @component One seat: turned to face its player, in their language, and minding only their fingers and keys. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { MatchEvent, MatchSnapshot } from '../../machines/match/chart.ts';
  import { playerAt } from '../../machines/match/context.ts';
  import type { SeatSnapshot } from '../../machines/match/seat/chart.ts';
  import type { PlayerEvent } from '../../machines/match/seat/context.ts';
  import { winners } from '../../machines/match/standings.ts';
  import { observe } from '../actors/observe.ts';
  import Turned from '../controls/Turned.svelte';
  import type { RacePage } from '../games/game.ts';
  import PlayerArea from '../host/PlayerArea.svelte';
  import { providePad, type Pad, type PadKey } from '../input/pad.ts';
  import { useLanguages, useSay } from '../locales/context.ts';
  import type { Language } from '../locales/tags.ts';
  import { useLook } from '../theme/look.ts';
  import FreeSeat from './FreeSeat.svelte';
  import type { Moments } from './moments.ts';
  import type { Place } from './seating.ts';
  import SeatLanguage from './SeatLanguage.svelte';
  import SeatPanel from './SeatPanel.svelte';
  import SeatQuestion from './SeatQuestion.svelte';
  import { colourAt } from './signatures.ts';

  interface Props {
    name: string;
    page: RacePage;
    actor: AnyActorRef;
    match: MatchSnapshot;
    place: Place;
    isWide: boolean;
    boardSize: number;
    languages: readonly Language[];
    pad: Pad;
    moments: Moments;
    showsKeys: boolean;
    /** Sends to the match. */
    tell: (event: MatchEvent) => void;
  }

  const props: Props = $props();
  const { match, place, languages, moments, tell } = $derived(props);

  const actor = untrack(() => props.actor);
  const observed = observe<SeatSnapshot>(actor);
  const seat = $derived(observed.current);
  const index = untrack(() => seat.context.seat);
  const pad = providePad(untrack(() => props.pad));

  const [visitSay, allLanguages, visitLook] = [useSay(), useLanguages(), useLook()];
  const language = $derived(seat.context.language ?? visitSay.language);
  const say = $derived(allLanguages().sayIn(language));
  // The match as a whole is lowered, and not each seat within it.
  const look = $derived({ ...visitLook(), isLow: false });

  const player = $derived(playerAt(match.context, index));
  const isWinner = $derived(
    match.hasTag('over') && player !== undefined && winners(match.context).includes(player),
  );
  const isAsked = $derived(seat.hasTag('askingToLeave') || seat.hasTag('pickingLanguage'));
  const keys = $derived(
    props.showsKeys && index < 2 ? say(index ? 'match.keys.right' : 'match.keys.left') : undefined,
  );

  function send(event: PlayerEvent): void {
    actor.send(event.type === 'move' ? { ...event, moment: moments.current } : event);
  }

  /** Only a player who has a board has anything to lose. */
  function leave(): void {
    const asks = match.hasTag('playing') && seat.hasTag('playing') && !seat.hasTag('askingToLeave');
    send({ type: asks ? 'leave.ask' : 'leave' });
  }

  function nextLanguage(): void {
    const next = languages[(languages.indexOf(language) + 1) % languages.length];
    if (next) send({ type: 'language.set', language: next });
  }

  /** What a key does apart from the board. */
  function press(key: PadKey): void {
    send({ type: 'touch' });
    if (key === 'leave') leave();
    else if (key === 'flag' && !seat.hasTag('playing')) nextLanguage();
    else if (isAsked) send({ type: 'stay' });
    else if (seat.hasTag('free')) send({ type: 'join' });
    else if (key === 'select') tell({ type: match.hasTag('paused') ? 'resume' : 'rematch' });
  }

  $effect(() => pad.listen(press));
</script>

{#snippet languageButton()}
  <SeatLanguage offered={languages} onnext={nextLanguage} {send} />
{/snippet}

<div
  data-seat={index}
  data-winner={isWinner ? '' : undefined}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:width="{place.width}px"
  style:height="{place.height}px"
  style:--colour={colourAt(index)}
  style:--board-size="{props.boardSize}px"
  onpointerdowncapture={() => send({ type: 'touch' })}
>
  <Turned by={place.turn}>
    <PlayerArea {say} {look}>
      <div class="seat" inert={isAsked}>
        {#if player}
          <SeatPanel
            name={props.name}
            page={props.page}
            {match}
            {seat}
            {player}
            {isWinner}
            isWide={props.isWide}
            covered={isAsked}
            {keys}
            {send}
            {tell}
            onleave={leave}
            {languageButton}
          />
        {:else}
          <FreeSeat {index} {keys} onjoin={() => send({ type: 'join' })} {languageButton} />
        {/if}
      </div>
      {#if isAsked}<SeatQuestion {seat} offered={languages} {send} />{/if}
    </PlayerArea>
  </Turned>
</div>

<style>
  [data-seat] {
    position: absolute;
    /* What changes at one seat lays out no other. */
    contain: strict;
  }

  .seat {
    position: absolute;
    inset: 0.2rem;
  }
</style>

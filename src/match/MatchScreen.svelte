<!-- @component A match: its seats, and the race between them. Make a new one for each actor. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import type { Settings } from '../../machines/kiosk/settings.ts';
  import { matchPhase, type MatchEvent, type MatchSnapshot } from '../../machines/match/chart.ts';
  import { observe } from '../actors/observe.ts';
  import type { RacePage } from '../games/game.ts';
  import { isElsewhere, type Keyboard } from '../input/keyboard.svelte.ts';
  import { Pad, padKeyOf } from '../input/pad.ts';
  import { useSay } from '../locales/context.ts';
  import { titleOf } from '../locales/language.ts';
  import type { Language } from '../locales/tags.ts';
  import { Moments } from './moments.ts';
  import RaceTrack from './RaceTrack.svelte';
  import Seat from './Seat.svelte';
  import { controlSize, layoutAt, pansOf, seatingFor, seatsThatFit, type Room } from './seating.ts';

  interface Props {
    /** The game's. */
    name: string;
    page: RacePage;
    actor: AnyActorRef;
    room: Room;
    style: Settings['seating'];
    /** Those that a seat may choose among. */
    languages: readonly Language[];
    keyboard: Keyboard;
    /** The host's own controls. They show only while nobody is playing, since they act on everyone. */
    toolbar: Snippet;
    onescape: () => void;
  }

  const props: Props = $props();
  const { name, page, room, style, languages, keyboard, toolbar, onescape } = $derived(props);

  const actor = untrack(() => props.actor);
  const observed = observe<MatchSnapshot>(actor);
  const match = $derived(observed.current);
  const { seats, pans, players, now } = $derived(match.context);

  const say = useSay();
  const moments = new Moments(untrack(() => now));
  const pads = untrack(() => seats).map(() => new Pad());
  let element: HTMLElement;

  const hasToolbar = $derived(
    (['waiting', 'podium', 'cramped'] as const).some((tag) => match.hasTag(tag)),
  );
  // Nobody loses their seat to a window that shrinks while they play.
  const isInUse = $derived(
    !match.hasTag('unstarted') &&
      players.some(({ joinedAt, touchedAt }) => (joinedAt ?? touchedAt) !== null),
  );
  const count = $derived(
    isInUse ? pans.length : seatsThatFit(room, style, page.largestShape, seats.length),
  );
  const floor = $derived(
    hasToolbar ? { ...room, height: room.height - controlSize(room) - 0.8 * room.rem } : room,
  );
  const seating = $derived(count > 0 ? seatingFor(floor, style, count) : undefined);
  const wantedPans = $derived(count > 0 ? pansOf(seatingFor(room, style, count), room) : []);

  function send(event: MatchEvent): void {
    actor.send(event);
  }

  $effect(() => {
    if (wantedPans.join() !== pans.join()) untrack(() => send({ type: 'room', pans: wantedPans }));
  });

  // The focus would otherwise come to the toolbar, where a player's Enter would press Menu.
  onMount(() => keyboard.stopNavigating());

  /** The toolbar lies below the seats, so a keypad reaches it by going down. */
  function isForToolbar({ key, target }: KeyboardEvent): boolean {
    const isInToolbar = target instanceof Element && target.closest('[data-toolbar]') !== null;
    if (isInToolbar && key === 'ArrowUp') (target as HTMLElement).blur();
    return hasToolbar && (isInToolbar ? /^(Arrow(?!Up)|Enter| )/.test(key) : key === 'ArrowDown');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (element.closest('[inert]') || isElsewhere(element, event.target)) return;
    if (event.key === 'Escape' && hasToolbar && !event.repeat) onescape();
    const pressed = padKeyOf(event);
    if (!pressed || isForToolbar(event)) return;
    // That keeps it from moving the focus, and tells it from the start of a barcode.
    event.preventDefault();
    keyboard.stopNavigating();
    if (pressed.key && pressed.side < count) pads[pressed.side]?.press(pressed.key);
  }
</script>

<svelte:document {onkeydown} />

<section
  bind:this={element}
  data-match={matchPhase(match)}
  aria-label={say(titleOf({ name }))}
  style:height="{room.height}px"
  {@attach moments.watch}
>
  {#if seating}
    {#each seating.places as place, index (index)}
      {const seat = $derived(seats[index])}
      {const pad = $derived(pads[index])}
      {#if seat && pad}
        <Seat
          {name}
          {page}
          actor={seat}
          {match}
          {place}
          isWide={layoutAt(place, floor).isWide}
          boardSize={seating.board}
          {languages}
          {pad}
          {moments}
          showsKeys={keyboard.isInUse}
          tell={send}
        />
      {/if}
    {/each}
    <RaceTrack {match} {count} area={seating.track} />
  {:else}
    <p role="alert" style:height="{floor.height}px">{say('match.cramped')}</p>
  {/if}
  {#if hasToolbar}
    <footer data-toolbar>
      <h1>{say(titleOf({ name }))}</h1>
      {@render toolbar()}
    </footer>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    overflow: clip;
    background: var(--background);
  }

  p {
    display: grid;
    place-content: center;
    padding: 2rem;
    font-size: 2rem;
    text-align: center;
    text-wrap: balance;
  }

  footer {
    position: absolute;
    inset: auto 0.6rem 0.5rem;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    height: var(--control);
  }

  h1 {
    font-size: min(1.8rem, 4.2cqw);
    line-height: 1;
  }

  :global(.left-handed) footer {
    flex-direction: row-reverse;
  }
</style>

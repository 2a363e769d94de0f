<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActorRefFrom } from 'xstate';
  import { asOffered } from '../../../machines/game.ts';
  import {
    kioskScreen,
    type KioskEvent,
    type kioskMachine,
  } from '../../../machines/kiosk/chart.ts';
  import { isLow, languageOf, volumeOf } from '../../../machines/kiosk/context.ts';
  import { titleIn } from '../../../machines/kiosk/settings.ts';
  import type { InvitationSnapshot } from '../../../machines/kiosk/invitation/chart.ts';
  import type { LeaderboardSnapshot } from '../../../machines/scores/leaderboard/chart.ts';
  import { provideTones, type PlayTones } from '../../board/tones.ts';
  import { PLAIN_EXHIBIT, type Exhibit } from '../../exhibit/exhibit.ts';
  import type { Game } from '../../games/game.ts';
  import { provideLanguages, provideSay } from '../../locales/context.ts';
  import { langAttribute, languagesFrom } from '../../locales/language.ts';
  import { ignoreBarcodes } from '../../input/barcodes.ts';
  import { bridgeDropouts } from '../../input/dropouts.ts';
  import { fingerPixels } from '../../input/fingers.ts';
  import { Keyboard, isElsewhere } from '../../input/keyboard.svelte.ts';
  import { brandOf, provideBrand } from '../../theme/brand.ts';
  import { paletteFor } from '../../theme/derive.ts';
  import { applyLook, artworkOf, lookOf, provideLook } from '../../theme/look.ts';
  import { applyBackdrop, rememberBackdrop } from '../../theme/page.ts';
  import { observeChild } from '../../actors/observe-child.svelte.ts';
  import { observe } from '../../actors/observe.ts';
  import { navigateWith } from '../../input/focus.ts';
  import { hideParkedPointer } from '../../input/parked-pointer.ts';
  import { touchArea } from '../../input/tap.ts';
  import type { SoundPort } from '../ports.ts';
  import AccessCorner from './AccessCorner.svelte';
  import Attract from './Attract.svelte';
  import ReachButton from './ReachButton.svelte';
  import { connectSpeech } from './speech.svelte.ts';
  import SpeechByTouch from './SpeechByTouch.svelte';
  import Visit from './Visit.svelte';
  import WakeArea from './WakeArea.svelte';
  import { directionOf } from '../../locales/writing.ts';

  interface Props {
    kiosk: ActorRefFrom<typeof kioskMachine>;
    games: readonly Game[];
    exhibit?: Exhibit;
    /** It is the real kiosk, and not one inside the viewer. */
    ownsPage?: boolean;
    /** A screen other than a game has failed. A game's failure only leads to the menu. */
    oncrash?: (error: unknown) => void;
    /** For the boards' tones. */
    sound?: SoundPort;
  }

  const { kiosk, games, exhibit = PLAIN_EXHIBIT, ownsPage, oncrash, sound }: Props = $props();

  const observed = observe(untrack(() => kiosk));
  const snapshot = $derived(observed.current);
  const { settings, demos, access } = $derived(snapshot.context);
  const { touchDebounceMs, gameOptions, theme, sponsor } = $derived(settings);
  const shownGames = $derived(games.map((game) => asOffered(game, gameOptions?.[game.name])));
  const screen = $derived(kioskScreen(snapshot));
  const language = $derived(languageOf(snapshot.context));
  const languages = $derived(languagesFrom(exhibit.catalogues, games));
  const say = $derived(languages.sayIn(language));
  const { palette } = $derived(paletteFor(theme));
  const artwork = $derived(artworkOf(palette, exhibit));
  // The staff's pages need the whole height.
  const low = $derived(isLow(snapshot.context) && screen !== 'staff');
  const look = $derived(lookOf({ ...access, low }, artwork));
  const isVisit = $derived(snapshot.hasTag('visit'));
  const todaysBest = observeChild<LeaderboardSnapshot>(() => snapshot.children.todaysBest);
  const invitation = observeChild<InvitationSnapshot>(() => snapshot.children.invitation);

  let main: HTMLElement;

  const keyboard = new Keyboard();
  const speech = connectSpeech(
    untrack(() => kiosk),
    () => say,
    keyboard,
  );
  provideLanguages(() => languages);
  provideSay(() => say);
  provideLook(() => look);
  provideBrand(() => brandOf(sponsor, exhibit, language));
  const volume = $derived(snapshot.context.muted ? 0 : volumeOf(snapshot.context));
  const playTones: PlayTones | undefined = $derived(
    sound && access.speech && volume > 0 ? (tones) => sound.playTones(tones, volume) : undefined,
  );
  provideTones(() => playTones);

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = langAttribute(language);
    root.dir = directionOf(language);
    root.style.setProperty('--finger', `${fingerPixels(settings.screenInches)}px`);
    root.classList.toggle('small-panel', (settings.screenInches ?? Infinity) < 10);
    document.title = titleIn(settings.title, language);
  });

  $effect.pre(() => {
    applyLook(document.documentElement, look);
  });

  $effect.pre(() => {
    applyBackdrop(palette);
    if (ownsPage) rememberBackdrop(palette);
  });

  $effect(() => {
    if (!isVisit) keyboard.reset();
  });

  function send(event: KioskEvent): void {
    kiosk.send(event);
  }

  function wake(): void {
    send({ type: 'wake' });
  }

  /** Only a new press counts, so a stuck contact or key cannot keep a visit alive. */
  function noteActivity(event: Event): void {
    const isRepeat = event instanceof KeyboardEvent && event.repeat;
    if (!isRepeat && !isElsewhere(main, event.target)) send({ type: 'activity' });
  }
</script>

<svelte:window onkeydowncapture={noteActivity} />

<main
  bind:this={main}
  onpointerdowncapture={noteActivity}
  onwheelcapture={noteActivity}
  onclickcapture={(event: MouseEvent) => {
    // A screen reader clicks without a pointer or a key.
    if (event.detail === 0) noteActivity(event);
  }}
  data-screen={screen}
  class={{ keyboard: keyboard.isInUse }}
  {@attach ignoreBarcodes}
  {@attach bridgeDropouts(touchDebounceMs)}
  {@attach hideParkedPointer}
  {@attach keyboard.watch}
  {@attach speech.hearS}
  {@attach speech.narrator}
  {@attach touchArea}
  {@attach navigateWith(keyboard, { isPane: !ownsPage })}
>
  <svelte:boundary onerror={oncrash}>
    {#if screen === 'attract'}
      <div class="screen">
        <WakeArea onwake={wake} onkey={speech.offer}>
          <Attract
            title={titleIn(settings.title, language)}
            games={shownGames}
            {demos}
            isTable={settings.seating === 'table'}
            onlogo={(isPressed) => send({ type: isPressed ? 'logo.press' : 'logo.release' })}
            today={todaysBest.current?.context.scores ?? null}
            invitation={invitation.current}
          />
        </WakeArea>
        <AccessCorner {send} />
        <ReachButton {send} corner="far" />
      </div>
    {:else if screen === 'closed'}
      <div class="screen"><WakeArea onwake={wake}><div class="dark"></div></WakeArea></div>
    {:else if isVisit}
      <Visit {snapshot} {send} {games} {shownGames} {keyboard} />
    {/if}
    {#if screen !== 'staff'}<SpeechByTouch {snapshot} {send} />{/if}
  </svelte:boundary>
</main>

<style>
  main {
    position: relative;
    height: 100%;
    container: screen / size;
    isolation: isolate;
  }

  .screen {
    display: contents;
  }

  .dark {
    height: 100%;
    background: black;
    cursor: none;
  }
</style>

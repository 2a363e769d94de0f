<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActorRefFrom } from 'xstate';
  import { kioskScreen, type kioskMachine } from '../../machines/kiosk/chart.ts';
  import type { Game } from '../games/game.ts';
  import { LANGUAGE_NAMES, provideLanguage } from '../i18n/language.ts';
  import { keyboard, watchKeyboard } from '../ui/keyboard.svelte.ts';
  import { observe } from '../ui/observe.ts';
  import { ignoreBounces } from '../ui/tap.ts';
  import GameHost from './GameHost.svelte';
  import Menu from './Menu.svelte';
  import Problem from './Problem.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    kiosk: ActorRefFrom<typeof kioskMachine>;
    games: readonly Game[];
  }

  const { kiosk, games }: Props = $props();

  const snapshot = observe(untrack(() => kiosk));
  const screen = $derived(kioskScreen(snapshot.current));
  const { language, now, launch, game: actor, problem } = $derived(snapshot.current.context);
  const explained = $derived(snapshot.current.matches({ game: 'explained' }));
  const game = $derived(games.find(({ name }) => name === launch?.game));

  provideLanguage(() => language);

  $effect(() => {
    document.documentElement.lang = LANGUAGE_NAMES[language].tag;
  });
</script>

{#snippet toolbar()}
  <Toolbar
    kiosk={snapshot.current}
    send={(event) => {
      kiosk.send(event);
    }}
  />
{/snippet}

<main
  data-screen={screen}
  class={{ keyboard: keyboard.inUse }}
  {@attach watchKeyboard}
  {@attach ignoreBounces}
>
  {#if screen === 'menu'}
    <Menu
      {games}
      {toolbar}
      onpick={(name) => {
        kiosk.send({ type: 'game.pick', game: name });
      }}
    />
  {:else if game && actor}
    {#key actor}<GameHost {game} {actor} {now} {toolbar} {explained} />{/key}
  {:else if screen === 'problem' && problem}
    <Problem
      text={problem[language]}
      {toolbar}
      ondismiss={() => {
        kiosk.send({ type: 'menu' });
      }}
    />
  {/if}
</main>

<style>
  main {
    height: 100%;
    container: screen / size;
  }
</style>

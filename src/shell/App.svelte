<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActorRefFrom } from 'xstate';
  import type { kioskMachine } from '../../machines/kiosk/chart.ts';
  import type { Game } from '../games/game.ts';
  import { LANGUAGE_NAMES, provideLanguage } from '../i18n/language.ts';
  import { keyboard, watchKeyboard } from '../ui/keyboard.svelte.ts';
  import { observe } from '../ui/observe.ts';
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
  const screen = $derived(snapshot.current.value);
  const { language, muted, launch, game: actor, problem } = $derived(snapshot.current.context);
  const game = $derived(games.find(({ name }) => name === launch?.game));

  provideLanguage(() => language);

  $effect(() => {
    document.documentElement.lang = LANGUAGE_NAMES[language].tag;
  });
</script>

{#snippet toolbar()}
  <Toolbar
    {muted}
    inGame={screen === 'game'}
    send={(event) => {
      kiosk.send(event);
    }}
  />
{/snippet}

<main data-screen={screen} class={{ keyboard: keyboard.inUse }} {@attach watchKeyboard}>
  {#if screen === 'menu'}
    <Menu
      {games}
      {toolbar}
      onpick={(name) => {
        kiosk.send({ type: 'game.pick', game: name });
      }}
    />
  {:else if game && actor}
    {#key actor}<GameHost {game} {actor} {toolbar} />{/key}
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
  }
</style>

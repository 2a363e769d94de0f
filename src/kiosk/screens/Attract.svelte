<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { Demo } from '../../../machines/kiosk/context.ts';
  import type { Leaderboards } from '../../../machines/scores/entries.ts';
  import type { Game } from '../../games/game.ts';
  import { LANGUAGE_NAMES, useLanguage } from '../../locales/language.ts';
  import { commonMessages } from '../../locales/messages.ts';
  import { observe } from '../../actors/observe.ts';
  import TodaysBest from './TodaysBest.svelte';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    title: string;
    games: readonly Game[];
    demos: readonly Demo[];
    today: Leaderboards | null;
  }

  const { title, games, demos, today }: Props = $props();

  const language = useLanguage();
  const other = $derived(language() === 'en' ? 'zh' : 'en');
  const shows = $derived(
    demos.flatMap(({ game: name, actor }) => {
      const game = games.find((candidate) => candidate.name === name);
      return game ? { game, observed: observe<unknown>(actor) } : [];
    }),
  );
</script>

<div class="attract">
  <h1><Wordmark {title} /></h1>
  <div class="boards">
    {#each shows as { game, observed } (observed)}
      <figure>
        <div><game.Preview snapshot={observed.current} /></div>
        <figcaption>
          <strong>{game.messages[language()].title}</strong>
          {#if today?.boards.some(({ entries }) => entries.length > 0)}<TodaysBest
              {game}
              scores={today}
            />{/if}
        </figcaption>
      </figure>
    {/each}
  </div>
  <button type="button">
    <Pointer />
    {commonMessages[language()].touchToPlay}
    <span lang={LANGUAGE_NAMES[other].tag}>{commonMessages[other].touchToPlay}</span>
  </button>
</div>

<style>
  .attract {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 1rem;
    justify-items: center;
    height: 100%;
    padding: 1.4rem 1.5rem 1.8rem;
    background: var(--glow);
  }

  h1 {
    font-size: 3rem;
  }

  .boards {
    display: flex;
    gap: 1rem;
    width: 100%;
    max-width: 58rem;
  }

  figure {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr) auto;
    text-align: center;
  }

  figure > div {
    position: relative;
  }

  strong {
    font-size: 1.6rem;
  }

  button {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    height: max(4.6rem, var(--control));
    padding: 0 2rem;
    border-radius: 2.3rem;
    font-size: 2rem;
    font-weight: 600;
    white-space: nowrap;
    color: var(--background);
    background: var(--lit);
  }

  button span {
    padding-left: 0.8rem;
    border-left: 0.1rem solid;
    font-size: 1.4rem;
  }

  :global([data-pressed]) button {
    filter: brightness(1.2);
  }

  @container screen (orientation: portrait) {
    /* Clear of the access button. */
    .attract {
      padding-bottom: calc(var(--control) + 1.6rem);
    }

    .boards {
      flex-direction: column;
    }
  }
</style>

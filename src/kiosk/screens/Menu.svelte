<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { Game } from '../../games/game.ts';
  import { useSay } from '../../locales/context.ts';
  import Button from '../../controls/Button.svelte';
  import { isPalm } from '../../input/fingers.ts';
  import { focusFirst } from '../../input/focus.ts';
  import Sponsor from '../../theme/Sponsor.svelte';
  import Wordmark from '../../theme/Wordmark.svelte';
  import { useControlsFirst } from '../../controls/hand.ts';
  import GameCard from './GameCard.svelte';

  interface Props {
    title: string;
    games: readonly Game[];
    toolbar: Snippet;
    /** What became of the last game's score. */
    standing?: Snippet;
    onpick: (game: string) => void;
    /** Whether a game can be played together here. */
    isShared: (game: Game) => boolean;
    onshare: (game: string) => void;
    onscores: () => void;
    /** A finger lands on the logo, or leaves it: the hidden way to the staff screen. */
    onlogo: (isPressed: boolean) => void;
  }

  const {
    title: kioskTitle,
    games,
    toolbar,
    standing,
    onpick,
    isShared,
    onshare,
    onscores,
    onlogo,
  }: Props = $props();

  const say = useSay();
  const controlsFirst = useControlsFirst();
  const several = $derived(games.length > 2);
  const many = $derived(games.length > 3);
</script>

<div class={['menu', { first: controlsFirst() }]} {@attach focusFirst}>
  <h1
    onpointerdown={(event) => {
      onlogo(!isPalm(event));
    }}
    onpointerleave={() => {
      onlogo(false);
    }}
    onpointerup={() => {
      onlogo(false);
    }}
  >
    <Wordmark title={kioskTitle} />
  </h1>
  <div class={['cards', { several, many }]} style:--pairs={Math.ceil(games.length / 2)}>
    {#each games as game (game.name)}
      <div class="card">
        <GameCard
          {game}
          {several}
          {many}
          onpick={() => onpick(game.name)}
          onshare={isShared(game) ? () => onshare(game.name) : undefined}
        />
      </div>
    {/each}
  </div>
  <p data-spoken>{say('menu.pickGame')}</p>
  {#if standing}<div class="standing">{@render standing()}</div>{/if}
  <div class="toolbar">
    <Button icon={Trophy} label={say('scores.topScores')} onpress={onscores} />
    {@render toolbar()}
  </div>
  <Sponsor />
</div>

<style>
  .menu {
    display: grid;
    grid-template:
      'cards cards cards' minmax(0, 1fr)
      'standing standing standing' auto
      'brand prompt toolbar' auto
      / fit-content(18rem) minmax(0, 1fr) auto;
    gap: 0.6rem 1.2rem;
    align-items: center;
    height: 100%;
    padding: 1.8rem 2rem 1.2rem;
    background: var(--glowing);
  }

  h1 {
    grid-area: brand;
    justify-self: start;
    font-size: 1.9rem;
  }

  p {
    grid-area: prompt;
    text-align: center;
    font-size: 1.6rem;
    color: var(--lit-text);
  }

  .menu > :global([data-sponsor]) {
    grid-row: -1;
  }

  .standing {
    grid-area: standing;
  }

  .toolbar {
    display: flex;
    gap: 0.5rem;
    grid-area: toolbar;
    justify-self: end;
  }

  @container screen (orientation: landscape) {
    .first {
      grid-template-areas: 'cards cards cards' 'standing standing standing' 'toolbar prompt brand';
      grid-template-columns: auto minmax(0, 1fr) fit-content(18rem);
    }
  }

  /* The prompt has no room beside the toolbar. */
  @container screen (orientation: landscape) and (width < 64rem) {
    .menu {
      grid-template-rows: minmax(0, 1fr) auto auto auto;
      grid-template-areas: 'cards cards cards' 'standing standing standing' 'prompt prompt prompt' 'brand . toolbar';
      /* The empty column has a gap on each side, and the title needs that room. */
      column-gap: 0.3rem;
    }

    .first {
      grid-template-areas: 'cards cards cards' 'standing standing standing' 'prompt prompt prompt' 'toolbar . brand';
    }
  }

  .cards {
    display: flex;
    grid-area: cards;
    gap: 1.8rem;
    justify-content: center;
    height: 100%;
  }

  .card {
    flex: 1;
    max-width: 32rem;
    container: choices / size;
  }

  .several {
    gap: 0.8rem;
  }

  /* Three stand in a row. More lie in two columns. */
  @container screen (orientation: landscape) {
    .many {
      flex-wrap: wrap;
    }

    .many .card {
      flex: 0 1 calc(50% - 0.4rem);
      height: calc((100% + 0.8rem) / var(--pairs) - 0.8rem);
    }
  }

  @container screen (orientation: portrait) {
    .menu {
      grid-template:
        'brand' 4.5rem
        'cards' minmax(0, 1fr)
        'standing' auto
        'prompt' auto
        'toolbar' auto
        / minmax(0, 1fr);
      padding-top: 1.2rem;
    }

    .toolbar {
      flex-wrap: wrap;
      justify-content: center;
      margin-inline: -1.4rem;
    }

    p,
    .toolbar {
      justify-self: center;
    }

    h1 {
      justify-self: center;
      font-size: 3rem;
    }

    .cards {
      flex-direction: column;
      gap: 1.2rem;
    }

    .several {
      gap: 0.6rem;
    }

    .card {
      max-width: none;
    }
  }

  /* Six cards must each stay a finger high. */
  :global(.small-panel) .menu {
    padding-block: 0.8rem;
  }

  /* The low layout gives the upper half to the title and the prompt. */
  :global(.low-reach) .menu {
    --prompt: min(0.36 * var(--above), 11rem);
    grid-template:
      'brand brand' calc(var(--above) - var(--prompt))
      'prompt prompt' var(--prompt)
      'cards cards' minmax(0, 1fr)
      'standing toolbar' auto
      / minmax(0, 1fr) auto;
    gap: 0 1rem;
    padding: 0 1rem 1rem;
    background: none;

    &.first {
      grid-template-areas: 'brand brand' 'prompt prompt' 'cards cards' 'toolbar standing';
      grid-template-columns: auto minmax(0, 1fr);
    }

    h1 {
      place-self: end center;
      max-width: min(92%, 52rem);
      font-size: min(11cqw, 0.3 * var(--above));
    }

    p {
      align-self: start;
      margin-top: 0.4em;
      font-size: min(2.4rem, 0.4 * var(--prompt));
    }

    .cards {
      flex-flow: row wrap;
      gap: 0.8rem;
      padding-block: 0.8rem;
    }

    .toolbar {
      align-self: end;
    }

    > :global([data-sponsor]) {
      grid-row: 1;
      align-self: start;
      margin-top: 0.8rem;
    }

    @container screen (orientation: landscape) {
      .card {
        flex: 1;
        height: auto;
      }
    }

    @container screen (orientation: portrait) {
      &,
      &.first {
        grid-template:
          'brand' calc(0.58 * var(--above))
          'prompt' calc(0.42 * var(--above))
          'cards' minmax(0, 1fr)
          'standing' auto
          'toolbar' auto
          / minmax(0, 1fr);
      }

      .cards {
        flex-flow: column;
      }

      .toolbar {
        margin-inline: -0.4rem;
      }

      .many {
        flex-flow: row wrap;

        .card {
          flex: 0 1 calc(50% - 0.4rem);
        }
      }
    }
  }
</style>

<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { Game } from '../../games/game.ts';
  import { useLanguage } from '../../locales/language.ts';
  import { commonMessages } from '../../locales/messages.ts';
  import { scoreMessages } from '../../scores/messages.ts';
  import Button from '../../controls/Button.svelte';
  import { isPalm } from '../../input/fingers.ts';
  import { focusFirst } from '../../input/focus.ts';
  import { tap } from '../../input/tap.ts';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    title: string;
    games: readonly Game[];
    toolbar: Snippet;
    /** How the game that was just left ranks. */
    standing?: Snippet;
    onpick: (game: string) => void;
    onscores: () => void;
    /** A finger lands on the logo, or leaves it: the hidden way to the staff screen. */
    onlogo: (isPressed: boolean) => void;
  }

  const { title: kioskTitle, games, toolbar, standing, onpick, onscores, onlogo }: Props = $props();

  const language = useLanguage();
</script>

<div class="menu handed" {@attach focusFirst}>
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
  <div class="cards">
    {#each games as { name, messages, Preview } (name)}
      {const { title, howToPlay } = $derived(messages[language()])}
      <button
        type="button"
        {@attach tap(() => {
          onpick(name);
        })}
      >
        <span class="picture"><Preview /></span>
        <span class="words">
          <strong>{title}</strong>
          <span>{howToPlay}</span>
        </span>
        <span class="go"><Play fill="currentColor" /></span>
      </button>
    {/each}
  </div>
  <p>{commonMessages[language()].pickGame}</p>
  {#if standing}<div class="standing">{@render standing()}</div>{/if}
  <div class="toolbar">
    <Button icon={Trophy} label={scoreMessages[language()].topScores} onpress={onscores} />
    {@render toolbar()}
  </div>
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
    background: var(--glow);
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
    color: var(--lit);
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

  .cards {
    display: flex;
    grid-area: cards;
    gap: 1.8rem;
    justify-content: center;
    height: 100%;
  }

  button {
    display: grid;
    flex: 1;
    grid-template: 'picture picture' minmax(0, 1fr) 'words go' auto / minmax(0, 1fr) auto;
    gap: 0.6rem;
    align-items: center;
    max-width: 32rem;
    min-height: 0;
    padding: 0.9rem 1.4rem 1.3rem;
    border: 0.1rem solid var(--outline);
    border-radius: 1.8rem;
    text-align: start;
    background: var(--header);
    transition: filter 80ms;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent-light);
    }
  }

  button:global([data-pressed]) {
    border-color: var(--lit);
    filter: brightness(1.35);
  }

  .picture {
    position: relative;
    grid-area: picture;
    height: 100%;
  }

  .words {
    display: grid;
    grid-area: words;
    font-size: var(--body);
    color: var(--text-soft);
  }

  strong {
    font-size: 2.4rem;
    color: var(--text);
  }

  .go {
    display: grid;
    grid-area: go;
    place-items: center;
    width: 4rem;
    height: 4rem;
    border-radius: 50%;
    font-size: 1.4rem;
    color: var(--background);
    background: var(--lit);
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

    button {
      max-width: none;
    }
  }
</style>

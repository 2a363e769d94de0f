<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import type { Game } from '../../games/game.ts';
  import { useSay } from '../../locales/context.ts';
  import { titleOf } from '../../locales/language.ts';
  import Button from '../../controls/Button.svelte';
  import { isPalm } from '../../input/fingers.ts';
  import { focusFirst } from '../../input/focus.ts';
  import { tap } from '../../input/tap.ts';
  import Sponsor from '../../theme/Sponsor.svelte';
  import Wordmark from '../../theme/Wordmark.svelte';
  import { useControlsFirst } from '../../controls/hand.ts';
  import { lengthOf } from '../../locales/writing.ts';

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

  const id = $props.id();
  const say = useSay();
  const controlsFirst = useControlsFirst();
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
  <div
    class={['cards', { several: games.length > 2, many: games.length > 3 }]}
    style:--pairs={Math.ceil(games.length / 2)}
  >
    {#each games as game, index (game.name)}
      {const { name, Preview } = $derived(game)}
      {const title = $derived(say(titleOf({ name })))}
      <div class="card">
        <div class="choices">
          <div class="alone">
            <button
              type="button"
              {@attach tap(() => {
                onpick(name);
              })}
            >
              <span class="picture"><Preview /></span>
              <span class="words">
                <strong id="{id}-{index}" style:--length={lengthOf(title)}>{title}</strong>
                <span>{say({ key: `menu.howToPlay.${name}` })}</span>
              </span>
              <span class="go"><Play fill="currentColor" /></span>
            </button>
          </div>
          {#if isShared(game)}
            <div class="together">
              <Button
                icon={Users}
                label={say('menu.together')}
                describedBy="{id}-{index}"
                onpress={() => onshare(name)}
              />
            </div>
          {/if}
        </div>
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

  .choices {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: 100%;
  }

  .alone {
    flex: 1;
    container: card / size;
  }

  .together {
    display: flex;
    --label: 1.45rem;

    > :global(button) {
      border-color: var(--accent-text);
      border-radius: 1.2rem;
      color: var(--on-accent);
      background: var(--accent);
    }
  }

  /* A low card has it at its end. */
  @container choices (height < 15rem) and (aspect-ratio > 1.3) {
    .choices {
      flex-direction: row;
    }

    .together {
      --label: 0.95rem;
      width: max(5.6rem, var(--control));

      > :global(button) {
        flex-direction: column;
        gap: 0.1rem;
        min-width: 0;
        padding: 0;
      }
    }
  }

  button {
    --title: 2.4rem;
    --title-room: (100cqw - 7.6rem);
    display: grid;
    grid-template: 'picture picture' minmax(0, 1fr) 'words go' auto / minmax(0, 1fr) auto;
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0.9rem 1.4rem 1.3rem;
    border: 0.1rem solid var(--outline);
    border-radius: 1.8rem;
    text-align: start;
    background: var(--header);
    transition: filter 80ms;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent-text);
    }
  }

  button:global([data-pressed]) {
    border-color: var(--lit);
    filter: brightness(calc(1 + 0.35 * var(--lift)));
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
    /* A long title shrinks to the room that it has, and then takes a second line. */
    font-size: clamp(1.3rem, 1.65 * var(--title-room) / var(--length), var(--title));
    color: var(--text);
    overflow-wrap: anywhere;
  }

  .go {
    display: grid;
    grid-area: go;
    place-items: center;
    width: 4rem;
    height: 4rem;
    border-radius: 50%;
    font-size: 1.4rem;
    color: var(--on-lit);
    background: var(--lit);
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

  .several .go {
    width: 3rem;
    height: 3rem;
    font-size: 1.1rem;
  }

  /* A narrow card gives its title a whole line. */
  @container card (aspect-ratio < 1.3) {
    .several button {
      --title: 2rem;
      --title-room: (100cqw - 2rem);
      grid-template:
        'picture picture' minmax(0, 1fr)
        'title title' 2.5rem
        'text go' calc(3.75 * var(--body))
        / minmax(0, 1fr) auto;
      gap: 0.2rem 0.5rem;
      padding: 0.8rem 1rem;
    }

    .several .words {
      display: contents;
    }

    .several strong {
      grid-area: title;
    }

    .several .words > span {
      grid-area: text;
    }
  }

  /* A low card has its words beside its picture. */
  @container card (aspect-ratio >= 1.3) {
    .several button {
      --picture: min(100cqh - 0.8rem, 36cqw);
      --title: clamp(1.5rem, 24cqh, 2.2rem);
      --title-room: (100cqw - var(--picture) - 5.6rem);
      grid-template: 'picture words go' minmax(0, 1fr) / var(--picture) minmax(0, 1fr) auto;
      padding-block: 0.3rem;
      padding-inline: 0.4rem 0.9rem;
      border-radius: 1.2rem;
    }

    .several .words {
      line-height: 1.15;
    }
  }

  /* Beside "Play together", one of many cards gives its arrow's room to its words. */
  @container card (aspect-ratio >= 1.3) and (width < 23rem) {
    .many .alone:has(+ .together) button {
      --title-room: (100cqw - var(--picture) - 2.8rem);
      grid-template: 'picture words' minmax(0, 1fr) / var(--picture) minmax(0, 1fr);

      .go {
        display: none;
      }
    }
  }

  /* The lowest, as under a standing on a small screen, have room for the title alone. */
  @container card (height < 5.6rem) {
    .words > span {
      display: none;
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

    .cards:not(.several) button {
      --picture: min(100cqh - 0.8rem, 36cqw);
      --title-room: (100cqw - var(--picture) - 6.6rem);
      grid-template: 'picture words go' minmax(0, 1fr) / var(--picture) minmax(0, 1fr) auto;
      padding-block: 0.3rem;
      padding-inline: 0.4rem 0.9rem;
    }

    /* Among many, a narrow card has room for only its picture and its title. */
    @container card (width < 17rem) {
      .many button {
        --title-room: (60cqw - 2rem);
      }

      .many :is(.words > span, .go) {
        display: none;
      }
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

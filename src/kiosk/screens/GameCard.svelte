<!-- @component One game on the menu. It fits itself to the `choices` container that the menu gives it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Users from '@lucide/svelte/icons/users';
  import Button from '../../controls/Button.svelte';
  import type { Game } from '../../games/game.ts';
  import { tap } from '../../input/tap.ts';
  import { useSay } from '../../locales/context.ts';
  import { titleOf } from '../../locales/language.ts';
  import { lengthOf } from '../../locales/writing.ts';

  interface Props {
    game: Game;
    /** Whether the menu has more than two cards, and more than three. */
    several: boolean;
    many: boolean;
    onpick: () => void;
    /** Given if the game can be played together here. */
    onshare?: () => void;
  }

  const { game, several, many, onpick, onshare }: Props = $props();

  const id = $props.id();
  const say = useSay();
  const { name, Preview } = $derived(game);
  const title = $derived(say(titleOf({ name })));
</script>

<div class={['choices', { several, many }]}>
  <div class="alone">
    <button type="button" {@attach tap(() => onpick())}>
      <span class="picture"><Preview /></span>
      <span class="words">
        <strong {id} style:--length={lengthOf(title)}>{title}</strong>
        <span>{say({ key: `menu.howToPlay.${name}` })}</span>
      </span>
      <span class="go"><Play fill="currentColor" /></span>
    </button>
  </div>
  {#if onshare}
    <div class="together">
      <Button icon={Users} label={say('menu.together')} describedBy={id} onpress={onshare} />
    </div>
  {/if}
</div>

<style>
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

  :global(.low-reach) .choices {
    &:not(.several) button {
      --picture: min(100cqh - 0.8rem, 36cqw);
      --title-room: (100cqw - var(--picture) - 6.6rem);
      grid-template: 'picture words go' minmax(0, 1fr) / var(--picture) minmax(0, 1fr) auto;
      padding-block: 0.3rem;
      padding-inline: 0.4rem 0.9rem;
    }

    /* Among many, a narrow card has room for only its picture and its title. */
    @container card (width < 17rem) {
      &.many button {
        --title-room: (60cqw - 2rem);
      }

      &.many :is(.words > span, .go) {
        display: none;
      }
    }
  }
</style>

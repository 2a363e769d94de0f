<script lang="ts">
  import type { Demo } from '../../../machines/kiosk/context.ts';
  import type { InvitationSnapshot } from '../../../machines/kiosk/invitation/chart.ts';
  import type { Leaderboards } from '../../../machines/scores/entries.ts';
  import type { Game } from '../../games/game.ts';
  import { useLanguages, useSay } from '../../locales/context.ts';
  import { langAttribute, titleOf } from '../../locales/language.ts';
  import { observe } from '../../actors/observe.ts';
  import { isPalm } from '../../input/fingers.ts';
  import Invitation from './Invitation.svelte';
  import TableEdges from './TableEdges.svelte';
  import TodaysBest from './TodaysBest.svelte';
  import Sponsor from '../../theme/Sponsor.svelte';
  import Wordmark from '../../theme/Wordmark.svelte';
  import { lengthOf } from '../../locales/writing.ts';

  interface Props {
    title: string;
    games: readonly Game[];
    demos: readonly Demo[];
    today: Leaderboards | null;
    invitation: InvitationSnapshot | undefined;
    /** The screen lies flat, and is read from every side. */
    isTable: boolean;
    /** A finger lands on the logo, or lifts: where the menu is skipped, the way to the staff screen. */
    onlogo: (isPressed: boolean) => void;
  }

  const { title, games, demos, today, invitation, isTable, onlogo }: Props = $props();

  const say = useSay();
  const languages = useLanguages();
  // The question takes its turns with the invitation.
  const turns = $derived(invitation?.hasTag('turning') ? invitation.context : undefined);
  const questions = $derived(
    (turns?.languages ?? [say.language]).map((language) => ({
      language,
      text: languages().sayIn(language)('attract.question').trim(),
    })),
  );
  const hasScores = $derived(!isTable && today?.boards.some(({ entries }) => entries.length > 0));
  const shows = $derived(
    demos.flatMap(({ game: name, actor }) => {
      const game = games.find((candidate) => candidate.name === name);
      return game ? { game, observed: observe<unknown>(actor) } : [];
    }),
  );
</script>

<!-- The wake area captures the pointer, so the logo itself never hears it lift. -->
<svelte:window onpointerup={() => onlogo(false)} onpointercancel={() => onlogo(false)} />

{#snippet heading()}
  <header class={{ isTable, asking: questions.some(({ text }) => text) }}>
    <h1 onpointerdown={(event) => onlogo(!isPalm(event))}><Wordmark {title} /></h1>
    {#each questions as { language, text }, turn (language)}
      {#if text}
        <p
          class={{ waiting: turn !== (turns?.turn ?? 0) }}
          lang={langAttribute(language)}
          dir="auto"
          style:--length={lengthOf(text)}
          data-question
        >
          {text}
        </p>
      {/if}
    {/each}
  </header>
{/snippet}

{#snippet boards()}
  <div
    class={['boards', { several: shows.length > 2, many: shows.length > 4, scored: hasScores }]}
    style:--games={shows.length}
    style:--pairs={Math.ceil(shows.length / 2)}
  >
    {#each shows as { game, observed } (observed)}
      {const title = $derived(say(titleOf(game)))}
      <figure>
        <div><game.Preview snapshot={observed.current} /></div>
        {#if !isTable}<figcaption>
            <strong style:--length={lengthOf(title)}>{title}</strong>
            {#if hasScores}<TodaysBest {game} scores={today} />{/if}
          </figcaption>{/if}
      </figure>
    {/each}
  </div>
{/snippet}

{#if isTable}
  <!-- A board reads from any side. Its caption would not. -->
  <TableEdges>
    {#snippet edge()}
      {@render heading()}
      {#if invitation}<Invitation {invitation} isCompact />{/if}
    {/snippet}
    {@render boards()}
    <Sponsor />
  </TableEdges>
{:else}
  <div class="attract">
    {@render heading()}
    {@render boards()}
    {#if invitation}<Invitation {invitation} />{/if}
    <Sponsor />
  </div>
{/if}

<style>
  .attract {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    gap: 1rem;
    justify-items: center;
    height: 100%;
    padding: 1.4rem 1.5rem 1.8rem;
    background: var(--glowing);
    /* Clear of the access button. */
    --sponsor-margin: calc(var(--control) + 1.2rem);
  }

  .attract:has(> :global([data-sponsor])) {
    padding-bottom: 1rem;
  }

  h1 {
    font-size: 3rem;
  }

  header {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
  }

  /* The question is what should carry across the room. */
  .asking h1 {
    font-size: 2rem;
  }

  .waiting {
    visibility: hidden;
  }

  header p {
    grid-area: 2 / 1;
    align-self: center;
    max-height: 3.6em;
    overflow: hidden;
    font-size: clamp(1.7rem, 260cqw / var(--length), 3.2rem);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    color: var(--lit-text);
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

  figcaption {
    container-type: inline-size;
  }

  strong {
    /* A long title shrinks to the room that it has, and then takes a second line. */
    font-size: clamp(0.85rem, 155cqw / var(--length), 1.6rem);
    overflow-wrap: anywhere;
  }

  /* Up to four stand in a row, and more in two rows. */
  .several {
    --columns: var(--games);
    --rows: 1;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    max-width: 66rem;
    container-type: size;
  }

  .many {
    --columns: var(--pairs);
    --rows: 2;
  }

  .several figure {
    --width: calc((100cqw + 1rem) / var(--columns) - 1.05rem);
    --caption: 2rem;
    flex: none;
    grid-template: minmax(0, 1fr) var(--caption) / minmax(0, 1fr);
    width: var(--width);
    height: min((100cqh + 1rem) / var(--rows) - 1rem, var(--width) + var(--caption));
  }

  .several.scored figure {
    --caption: 7.2rem;
  }

  .several strong {
    display: block;
    line-height: 2rem;
  }

  /* On a low screen a second line would leave the boards no room. */
  @container screen (orientation: landscape) and (height < 36rem) {
    header p {
      font-size: clamp(1.7rem, 175cqw / var(--length), 3.2rem);
    }
  }

  /* Two rows leave no height for a score under each board, so it goes beside. */
  @container screen (orientation: landscape) {
    .many.scored figure {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
      gap: 0.3rem;
    }

    .many.scored figcaption {
      align-self: center;
    }
  }

  @container screen (orientation: portrait) {
    /* Clear of the access button. */
    .attract {
      padding-bottom: calc(var(--control) + 1.6rem);
    }

    .attract > :global([data-sponsor]) {
      min-height: var(--control);
    }

    .boards:not(.several) {
      flex-direction: column;
    }

    .several {
      --columns: 2;
      --rows: var(--pairs);
    }
  }

  /* An edge has room for the title, and at most one line of a question. */
  header.isTable {
    gap: 0;

    h1 {
      font-size: min(2.6rem, 10cqw);
    }

    &.asking h1 {
      font-size: 1.3rem;
    }

    p {
      max-height: 2.4em;
      font-size: clamp(0.9rem, 170cqw / var(--length), 1.9rem);
    }
  }
</style>

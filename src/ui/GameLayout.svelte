<!--
@component
The frame around a game: a panel beside the board in landscape, above and below it in portrait.
The board keeps its place throughout a game, so nothing moves under a finger.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prompt from './Prompt.svelte';
  import type { PromptContent } from './prompt.ts';

  interface Props {
    game: string;
    phase: string;
    title: string;
    subtitle: string;
    prompt: PromptContent;
    /** What only the board shows, in words for a screen reader. */
    announcement: string;
    stats: Snippet;
    /** The board, and any dialog over it. */
    children: Snippet;
    /** The main controls. */
    actions: Snippet;
    /** A row of lesser controls. */
    tools?: Snippet;
    /** The host's controls. */
    toolbar?: Snippet;
    /** Shares the board's space, when the host has something to show. */
    aside?: Snippet;
    /** A small mark beside the title. */
    badge?: Snippet;
    /** A line under the board, for when nobody is playing on it. */
    footer?: Snippet;
  }

  const {
    game,
    phase,
    title,
    subtitle,
    prompt,
    announcement,
    stats,
    children,
    actions,
    tools,
    toolbar,
    aside,
    badge,
    footer,
  }: Props = $props();
</script>

<section class="handed" data-game={game} data-state={phase} aria-label={title}>
  <header>
    <div class="title">
      <h1>{title}</h1>
      <p>{subtitle}</p>
      {@render badge?.()}
    </div>
    <dl>{@render stats()}</dl>
  </header>
  <div class={['stage', { shared: aside }]}>
    {#if aside}<aside>{@render aside()}</aside>{/if}
    <div class="column">
      <div class="play">{@render children()}</div>
      {@render footer?.()}
    </div>
  </div>
  <div class="prompt"><Prompt {...prompt} /></div>
  <p class="spoken" aria-live="polite" aria-atomic="true" data-announcement>{announcement}</p>
  <div class="actions">{@render actions()}</div>
  {#if tools}<div class="tools">{@render tools()}</div>{/if}
  <div class="toolbar">{@render toolbar?.()}</div>
</section>

<style>
  section {
    height: 100%;
    display: grid;
    grid-template:
      'stage header' auto
      'stage prompt' minmax(0, 1fr)
      'stage actions' auto
      'stage tools' auto
      'stage toolbar' auto
      / minmax(0, 1fr) max(20rem, 20 * var(--small), 5 * var(--control) + 4rem);
    background: var(--header);
  }

  header {
    display: grid;
    grid-area: header;
    gap: 0.7rem;
    padding: 1rem 1rem 0;
  }

  .title {
    display: grid;
    grid-auto-flow: column;
    grid-template: auto auto / 1fr auto;
    align-items: center;
    white-space: nowrap;
  }

  .title p {
    grid-column: 1 / -1;
    grid-row: 2;
  }

  h1 {
    font-size: 1.9rem;
    line-height: 2.3rem;
  }

  header p {
    font-size: var(--body);
    color: var(--text-soft);
  }

  dl,
  .actions,
  .tools {
    display: flex;
    gap: 0.5rem;
  }

  .stage {
    position: relative;
    display: grid;
    grid-area: stage;
    background: var(--background);
    container: stage / size;
  }

  .shared {
    grid-template: minmax(0, 1fr) / minmax(0, 1.1fr) minmax(0, 1fr);
  }

  .column {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .play,
  aside {
    position: relative;
  }

  /* With no room beside the aside, a wide dialog covers it. */
  @container stage (width < 68rem) and (height < 56rem) {
    .play:has(:global(.wide)) {
      position: static;
    }
  }

  .prompt {
    display: grid;
    grid-area: prompt;
    place-content: center;
    padding: 0 1rem;
    container: prompt / size;
  }

  .actions {
    flex-direction: column;
    grid-area: actions;
    padding: 0 1rem;
  }

  .tools {
    grid-area: tools;
    padding: 0.5rem 1rem 0;
  }

  .toolbar {
    grid-area: toolbar;
    margin: 0.8rem 1rem 1rem;
    padding-top: 0.8rem;
    border-top: 0.06rem solid var(--quiet);
  }

  @container screen (orientation: portrait) {
    section {
      grid-template:
        'header header' calc(3.7rem + 3 * var(--small))
        'stage stage' minmax(0, 1fr)
        'prompt prompt' calc(6.5 * var(--body))
        'actions actions' max(4.4rem, var(--control) + 0.7rem)
        'toolbar tools' auto
        / auto minmax(0, 1fr);
    }

    .stage {
      --portrait: 1;
    }

    .shared {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .title {
      grid-template: auto auto auto / 1fr;
    }

    header {
      grid-template-columns: minmax(0, 1fr) 17rem;
      align-items: center;
      padding: 0 1rem;
    }

    .actions {
      flex-direction: row;
    }

    .tools {
      justify-content: end;
      margin: 0.8rem 1rem 1rem -0.5rem;
      padding: 0;
      container: tools / inline-size;
    }

    :global(.left-handed) .tools {
      margin: 0.8rem -0.5rem 1rem 1rem;
    }

    :global(.left-handed) .actions {
      flex-direction: row-reverse;
    }

    .toolbar {
      padding: 0;
      border: 0;
    }
  }

  /* Where the tools are crowded, their icons speak for them. */
  @container tools (width < 17rem) {
    .tools :global(button:not(:only-child) > :not(svg)) {
      display: none;
    }
  }
</style>

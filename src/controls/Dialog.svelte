<!-- @component A card that covers the board. The controls beside the board stay in reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focusFirst } from '../input/focus.ts';
  import { lengthOf } from '../locales/writing.ts';

  interface Props {
    title: string;
    detail?: string;
    wide?: boolean;
    /** For one that covers the whole screen. */
    modal?: boolean;
    /** Escape calls it, unless another dialog lies on top. */
    onescape?: () => void;
    children: Snippet;
  }

  const { title, detail, wide, modal, onescape, children }: Props = $props();

  let element: HTMLElement;

  function onkeydown({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape' && !repeat && !element.closest('[inert]')) onescape?.();
  }
</script>

<svelte:window {onkeydown} />

<div bind:this={element} class={['scrim', { modal }]}>
  <div
    class={['card', { wide }]}
    role="dialog"
    aria-modal={modal}
    aria-label={title}
    {@attach focusFirst}
  >
    <h2>{title}</h2>
    {#if detail}<p style:--length={lengthOf(detail)}>{detail}</p>{/if}
    {@render children()}
  </div>
</div>

<style>
  .scrim {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    background: color-mix(in srgb, var(--background) 78%, transparent);
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    width: 22rem;
    max-width: calc(100% - 0.6rem);
    padding: 1.4rem;
    border: 0.08rem solid var(--quiet);
    border-radius: 1.4rem;
    text-align: center;
    background: var(--board);
    box-shadow: 0 1rem 3rem var(--shadow);
  }

  /* Only the topmost shows. */
  :global([inert]) .card {
    visibility: hidden;
  }

  .wide {
    width: 32rem;
  }

  h2 {
    margin-bottom: 0.2rem;
    font-size: 2rem;
  }

  p {
    margin: -0.5rem 0 0.4rem;
    font-size: calc(var(--label) * clamp(0.8, 72 / var(--length), 1));
    color: var(--text-soft);
    text-wrap: balance;
  }

  /* The low layout has little height, so a card spreads sideways, and its heading shares a line. */
  :global(.low-reach) .scrim {
    align-items: safe center;

    .card {
      display: flex;
      flex-wrap: wrap;
      gap: 0.5rem 1rem;
      align-items: center;
      justify-content: center;
      width: 26rem;
      padding: 0.6rem 0.8rem 0.8rem;
    }

    .wide {
      width: 44rem;
    }

    .card > :global(*) {
      flex: 1 1 var(--least-width, 100%);
      min-width: 0;
    }

    .card > :is(h2, p) {
      flex: 0 1 auto;
      align-self: baseline;
      margin: 0;
    }

    h2 {
      font-size: 1.6rem;
    }

    p {
      font-size: var(--body);
    }
  }

  /* Over a small board, a wide one has no room for large text. */
  @container stage (width < 36rem) {
    :global(.low-reach) .scrim .card.wide {
      --small: 0.95rem;
      --body: 1.08rem;
      --label: 1.2rem;
      row-gap: 0.3rem;
      padding-block: 0.4rem 0.5rem;

      h2 {
        font-size: 1.35rem;
      }
    }
  }

  /* It leaves the upper half clear for those who watch, and its corner for the way back up. */
  :global(.low-reach) .modal {
    top: auto;
    min-height: var(--reach);
    padding: 0.2rem calc(var(--control) + 1.2rem);

    .wide {
      width: 54rem;
    }
  }

  @container screen (orientation: portrait) {
    :global(.low-reach) .scrim.modal {
      align-items: end;
      padding: 0.2rem 0;

      .card {
        width: 100%;
        row-gap: 0.7rem;
        padding-inline: 0.7rem;
      }

      .card > :global(:last-child) {
        flex-basis: 60%;
        margin-right: calc(var(--control) + 0.6rem);
      }
    }

    :global(.low-reach.left-handed) .scrim.modal .card > :global(:last-child) {
      margin-right: 0;
      margin-left: calc(var(--control) + 0.6rem);
    }
  }
</style>

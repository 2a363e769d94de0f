<script lang="ts">
  import type { Component } from 'svelte';
  import { tap } from '../input/tap.ts';
  import { longestWordOf } from '../locales/writing.ts';

  interface Props {
    label: string;
    onpress: () => void;
    icon?: Component;
    /** Shows the icon alone. The label still names the button. */
    iconOnly?: boolean;
    /** A character or two to show in place of both icon and label. */
    abbreviation?: string;
    /** Puts a small label under the icon, for a narrow button. */
    stacked?: boolean;
    primary?: boolean;
    /** Greys it out, but unlike the attribute lets it keep the focus. */
    disabled?: boolean;
    /** For a toggle: whether it is on. */
    on?: boolean;
    /** The key that does the same, shown while a keyboard is in use. */
    key?: string;
    lang?: string;
    /** The id of what tells it from others with the same label. */
    describedBy?: string;
  }

  const {
    label,
    onpress,
    icon: Icon,
    iconOnly,
    abbreviation,
    stacked,
    primary,
    disabled,
    on,
    key,
    lang,
    describedBy,
  }: Props = $props();
</script>

<button
  type="button"
  class={{ primary, stacked, square: iconOnly ?? abbreviation }}
  aria-label={label}
  aria-describedby={describedBy}
  aria-pressed={on}
  aria-keyshortcuts={key}
  aria-disabled={disabled}
  {lang}
  {@attach tap(() => {
    onpress();
  })}
>
  {#if Icon}<Icon />{/if}
  {#if abbreviation}
    {abbreviation}
  {:else if !iconOnly}
    <span dir="auto" style:--word={longestWordOf(label)}>{label}</span>
    {#if key && !stacked}<kbd>{key}</kbd>{/if}
  {/if}
</button>

<style>
  button {
    display: flex;
    flex: 1 1 auto;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-height: var(--control);
    padding: 0 0.6em;
    border: 0.08rem solid var(--outline);
    border-radius: 0.8rem;
    font-size: var(--label);
    font-weight: 600;
    line-height: 1.05;
    overflow-wrap: normal;
    background: var(--quiet);
    transition: filter 80ms;
  }

  /* A label wraps before it spills, so its longest word is the least that a button can take. */
  span:first-child {
    min-width: calc(var(--control) - 0.8em);
  }

  span {
    /* Long words, such as German's, are set a little smaller. */
    font-size: clamp(0.85em, 13em / var(--word), 1em);
  }

  .stacked span {
    min-width: calc(max(4rem, var(--control)) - 0.6rem);
    font-size: clamp(0.8em, 8em / var(--word), 1em);
  }

  .square {
    flex: none;
    width: var(--control);
    padding: 0;
    font-size: max(var(--label), 0.375 * var(--control));
  }

  .stacked {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0 0.3rem;
    font-size: var(--small);
  }

  .stacked > :global(svg) {
    font-size: var(--body);
  }

  .primary {
    min-height: max(3.8rem, var(--control));
    border-color: var(--accent-text);
    font-size: 1.4rem;
    color: var(--on-accent);
    background: var(--accent);
  }

  [aria-pressed='true'] {
    color: var(--background);
    background: var(--accent-text);
  }

  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  @media (hover: hover) {
    button:not([aria-disabled='true']):hover {
      filter: brightness(calc(1 + 0.15 * var(--lift)));
    }
  }

  button:not([aria-disabled='true']):global([data-pressed]) {
    filter: brightness(calc(1 + 0.5 * var(--lift)));
  }

  kbd {
    display: none;
    padding: 0.1em 0.4em;
    border: 0.06rem solid currentColor;
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.8rem;
  }

  :global(.keyboard) kbd {
    display: block;
  }
</style>

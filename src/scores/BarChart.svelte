<script lang="ts">
  import { useSay } from '../locales/context.ts';
  import { numberText } from '../locales/formats.ts';
  import { scaleFor } from './scale.ts';

  interface Props {
    title: string;
    bars: readonly { label: string; value: number }[];
    /** One bar in so many has its label shown, counting back from the third last. */
    labelEvery: number;
  }

  const { title, bars, labelEvery }: Props = $props();

  const say = useSay();

  const values = $derived(bars.map(({ value }) => value));
  const most = $derived(Math.max(...values, 1));
  const scale = $derived(scaleFor(most));
</script>

<figure>
  <figcaption>{title}</figcaption>
  <ul aria-hidden="true">
    {#each scale as mark (mark)}<li>{numberText(mark, say.language)}</li>{/each}
  </ul>
  <ol>
    {#each bars as { label, value }, index (label)}
      {const text = $derived(numberText(value, say.language))}
      <li aria-label="{label}: {text}" title="{label}: {text}" data-value={value}>
        <div style:height="{(100 * value) / scale[0]}%">
          {#if index === values.indexOf(most)}<strong>{text}</strong>{/if}
        </div>
        {#if (bars.length - 1 - index) % labelEvery === 2}<span>{label}</span>{/if}
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 1.2rem 0.5rem;
    padding: 0.5rem 1rem 1.9rem;
    border-radius: 0.8rem;
    background: var(--board);
  }

  figcaption {
    grid-column: 1 / -1;
  }

  /* With no height of their own, the marks are centred on their lines. */
  ul {
    display: grid;
    align-content: space-between;
    margin: 0;
    padding: 0;
    list-style: none;
    font-size: 0.95rem;
    line-height: 0;
    text-align: end;
    color: var(--text-soft);
  }

  ol {
    display: flex;
    gap: 0.15rem;
    padding: 0;
    border-bottom: 0.08rem solid var(--outline);
    background: linear-gradient(var(--quiet) 0.08rem, transparent 0) 0 0 / 100% 50%;
    container-type: inline-size;
  }

  ol > li {
    position: relative;
    display: grid;
    flex: 1;
    align-items: end;
  }

  div {
    position: relative;
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--accent-text);
  }

  strong,
  span {
    position: absolute;
    left: 50%;
    translate: -50%;
    font-size: 0.95rem;
    white-space: nowrap;
  }

  strong {
    bottom: 100%;
  }

  /* The first can be wider than its bar, so they all pass below the scale's zero. */
  span {
    top: calc(100% + 0.45rem);
    font-size: min(0.95rem, 3.8cqi);
    color: var(--text-soft);
  }
</style>

<script lang="ts">
  interface Props {
    title: string;
    bars: readonly { label: string; value: number }[];
    /** One bar in so many has its label shown, counting back from the third last. */
    labelEvery: number;
  }

  const { title, bars, labelEvery }: Props = $props();

  const values = $derived(bars.map(({ value }) => value));
  const most = $derived(Math.max(...values, 1));
</script>

<figure>
  <figcaption>{title}</figcaption>
  <ol>
    {#each bars as { label, value }, index (label)}
      <li aria-label="{label}: {value}" title="{label}: {value}" data-value={value}>
        <div style:height="{(100 * value) / most}%">
          {#if index === values.indexOf(most)}<strong>{value}</strong>{/if}
        </div>
        {#if (bars.length - 1 - index) % labelEvery === 2}<span>{label}</span>{/if}
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.5rem 1rem 1.7rem;
    border-radius: 0.8rem;
    background: var(--board);
  }

  ol {
    display: flex;
    gap: 0.15rem;
    padding: 1.4rem 0 0;
    border-bottom: 0.08rem solid var(--outline);
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    align-items: end;
  }

  div {
    position: relative;
    border-radius: 0.2rem 0.2rem 0 0;
    background: var(--accent-light);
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

  span {
    top: calc(100% + 0.2rem);
    color: var(--text-soft);
  }
</style>

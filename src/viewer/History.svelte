<!-- @component The latest steps, newest first, and the event and context of the one on show. -->
<script lang="ts">
  import { MAX_STEPS, type Step } from '../diagram/track.svelte.ts';
  import { stateText, stepDetails, stepEvent } from './describe.ts';

  interface Props {
    steps: readonly Step[];
    shown: Step | undefined;
    onpick: (step: Step) => void;
  }

  const { steps, shown, onpick }: Props = $props();
</script>

<div class="history">
  <section>
    <h2>History (the last {MAX_STEPS} steps)</h2>
    <ol class="scrolls" aria-label="History">
      {#each steps.toReversed() as step (step)}
        <li>
          <button
            type="button"
            aria-current={step === shown}
            onclick={() => {
              onpick(step);
            }}
          >
            <span class="number">{step.number}</span>
            <span>{stepEvent(step)}</span>
            <span class="state">{stateText(step.snapshot)}</span>
          </button>
        </li>
      {:else}
        <li>This machine has not run here yet. Simulate runs it alone.</li>
      {/each}
    </ol>
  </section>
  <section>
    <h2>Event and context</h2>
    <pre class="scrolls" data-context>{shown ? stepDetails(shown) : ''}</pre>
  </section>
</div>

<style>
  .history {
    display: grid;
    grid-template-columns: 1fr 1.3fr;
    gap: 12px;
    min-height: 0;
    padding: 10px 12px 0;
    background: var(--header);
  }

  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 6px;
    min-width: 0;
    min-height: 0;
  }

  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
  }

  .scrolls,
  .scrolls :global(*) {
    touch-action: pan-y;
  }

  ol {
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    width: 100%;
    padding: 7px 8px;
    border-radius: 6px;
  }

  button:hover {
    background: var(--tile);
  }

  button[aria-current='true'] {
    background: var(--quiet);
  }

  .number {
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }

  .state {
    margin-left: auto;
    color: var(--lit);
  }

  pre {
    font-size: 13px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>

<!-- @component A lane for each seat, in which its animal runs to the finish. It has no words, so it reads from any side. -->
<script lang="ts">
  import type { MatchSnapshot } from '../../machines/match/chart.ts';
  import { playerAt } from '../../machines/match/context.ts';
  import { pointsOf } from '../../machines/match/standings.ts';
  import type { Rect } from '../board/geometry.ts';
  import Badge from '../scores/Badge.svelte';
  import { colourAt, signatureAt } from './signatures.ts';

  const { match, count, area }: { match: MatchSnapshot; count: number; area: Rect } = $props();

  const shares = $derived(
    Array.from({ length: count }, (_, seat) => {
      const player = playerAt(match.context, seat);
      return player && pointsOf(match.context, player) / match.context.race.mostPoints;
    }),
  );
</script>

<!-- The seats give the same scores in figures. -->
<div
  class={['track', { level: area.width > area.height }]}
  data-race
  aria-hidden="true"
  dir="ltr"
  style:left="{area.x}px"
  style:top="{area.y}px"
  style:width="{area.width}px"
  style:height="{area.height}px"
  style:--lanes={count}
>
  <div class="finish"></div>
  <div class="lanes">
    {#each shares as share, seat (seat)}
      <div class="lane" style:--colour={colourAt(seat)}>
        {#if share !== undefined}
          <div class="runner" data-share={share.toFixed(3)} style:--share={share}>
            <Badge {...signatureAt(seat)} />
          </div>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .track {
    --lane: calc(5.2rem / var(--lanes));
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.4rem 0.1rem;
    contain: strict;
  }

  .finish {
    flex: none;
    height: 1.3rem;
    background: repeating-conic-gradient(var(--text) 0 25%, var(--background) 0 50%) 0 0 / 1.3rem
      1.3rem;
    outline: 0.06rem solid var(--outline);
  }

  .lanes {
    display: flex;
    flex: 1;
  }

  .lane {
    position: relative;
    flex: 1;
    overflow: clip;
    background: linear-gradient(var(--tile) 0 0) center / 40% 100% no-repeat;
  }

  /* As long as its lane, with the animal at its head. It hops: a glide would keep frames
     queued, and every seat's taps would wait behind them. */
  .runner {
    --rest: calc((1 - var(--share)) * (100% - var(--lane)));
    position: absolute;
    inset: 0;
    display: flex;
    align-items: start;
    font-size: calc(var(--lane) / 1.7);
    background: linear-gradient(var(--colour) 0 0) center 0.85em / 40% 100% no-repeat;
    translate: 0 var(--rest);
  }

  .level {
    flex-direction: row-reverse;
    padding: 0.1rem 0.4rem;

    .finish {
      width: 1.3rem;
      height: auto;
    }

    .lanes {
      flex-direction: column;
    }

    .lane {
      background-size: 100% 40%;
    }

    .runner {
      justify-content: end;
      background-position: -0.85em center;
      background-size: 100% 40%;
      translate: calc(-1 * var(--rest)) 0;
    }
  }
</style>

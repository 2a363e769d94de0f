<!-- @component One player's step. Side by side, the seats make a podium as wide as the screen. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { useSay } from '../locales/context.ts';
  import Badge from '../scores/Badge.svelte';
  import { signatureAt } from './signatures.ts';

  const { seat, place, wins }: { seat: number; place: number; wins: number } = $props();

  const say = useSay();
</script>

<div class="podium" style:--place={place}>
  {#if place === 1}<span class="crown"><Crown fill="currentColor" /></span>{/if}
  <span class="animal"><Badge {...signatureAt(seat)} /></span>
  <div class="step">
    <strong role="img" aria-label={say('match.place', { place })} data-podium={place}>
      {place}
    </strong>
    <p data-tally={wins}><Trophy />{say('match.tally', { count: wins })}</p>
  </div>
</div>

<style>
  .podium {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    container-type: size;
  }

  .crown {
    display: flex;
    font-size: min(10cqh, 18cqw);
    color: var(--lit-text);
  }

  .animal {
    display: flex;
    margin-bottom: 1cqh;
    font-size: min(13cqh, 26cqw);
  }

  .step {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    width: min(92%, 22rem);
    height: calc(73cqh - 11cqh * var(--place));
    padding-bottom: 2cqh;
    border-radius: 0.8rem 0.8rem 0.2rem 0.2rem;
    color: var(--on-bright);
    background: var(--colour);
    box-shadow: inset 0 0 0 0.08rem var(--badge-edge);
    transform-origin: bottom;
    animation: rise 500ms ease-out;
  }

  strong {
    font-size: calc(25cqh - 2.5cqh * var(--place));
    line-height: 1.1;
  }

  p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-size: min(1.6rem, 7.5cqh, 9cqw);
    font-weight: 600;
    line-height: 1;
  }

  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>

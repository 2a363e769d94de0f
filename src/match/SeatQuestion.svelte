<!-- @component What one seat is asked. It covers that seat alone. -->
<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Play from '@lucide/svelte/icons/play';
  import type { SeatSnapshot } from '../../machines/match/seat/chart.ts';
  import type { PlayerEvent } from '../../machines/match/seat/context.ts';
  import Button from '../controls/Button.svelte';
  import { useLanguages, useSay } from '../locales/context.ts';
  import { langAttribute } from '../locales/language.ts';
  import type { Language } from '../locales/tags.ts';

  interface Props {
    seat: SeatSnapshot;
    offered: readonly Language[];
    send: (event: PlayerEvent) => void;
  }

  const { seat, offered, send }: Props = $props();

  const say = useSay();
  const languages = useLanguages();
  const isLeaving = $derived(seat.hasTag('askingToLeave'));
  const title = $derived(say(isLeaving ? 'match.leaveQuestion' : 'language.pick'));
</script>

<div class="question" role="dialog" aria-label={title}>
  {#if isLeaving}
    <h2>{title}</h2>
    <Button
      primary
      icon={Play}
      label={say('leaving.stay')}
      onpress={() => send({ type: 'stay' })}
    />
    <Button icon={LogOut} label={say('leaving.leave')} onpress={() => send({ type: 'leave' })} />
  {:else}
    <!-- The present one closes it too. -->
    <div class="names">
      {#each offered as language (language)}
        <Button
          label={languages().nameOf(language)}
          lang={langAttribute(language)}
          on={language === say.language}
          onpress={() => send({ type: 'language.set', language })}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .question {
    position: absolute;
    inset: 0.2rem;
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 0.6rem;
    place-content: center;
    padding: 0.4rem;
    border: 0.15rem solid var(--colour);
    border-radius: 1.2rem;
    text-align: center;
    background: var(--header);
  }

  h2 {
    font-size: 1.6rem;
  }

  .names {
    --label: 1rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    max-width: 30rem;
  }
</style>

<script lang="ts">
  import ALargeSmall from '@lucide/svelte/icons/a-large-small';
  import Contrast from '@lucide/svelte/icons/contrast';
  import Hand from '@lucide/svelte/icons/hand';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Waves from '@lucide/svelte/icons/waves-horizontal';
  import type { Component } from 'svelte';
  import type { Access } from '../../../machines/kiosk/access.ts';
  import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
  import { volumeOf, type KioskContext } from '../../../machines/kiosk/context.ts';
  import { clamp } from '../../../machines/plane.ts';
  import { useSay } from '../../locales/context.ts';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { useLook } from '../../theme/look.ts';
  import SpeechOptions from './SpeechOptions.svelte';

  const { kiosk, send }: { kiosk: KioskContext; send: (event: KioskEvent) => void } = $props();

  const VOLUME_STEP = 10;

  const say = useSay();
  const look = useLook();
  const { access } = $derived(kiosk);
  const volume = $derived(kiosk.muted ? 0 : volumeOf(kiosk));

  function close(): void {
    send({ type: 'access.close' });
  }
</script>

{#snippet toggle(
  icon: Component,
  name: Exclude<keyof Access, 'volume' | 'speechRate' | 'low'>,
  on: boolean,
)}
  <Button
    {icon}
    label={say(`access.${name}`)}
    {on}
    disabled={name === 'relaxed' && access.speech}
    onpress={() => send({ type: 'access.set', change: { [name]: !on } })}
  />
{/snippet}

{#snippet turn(icon: Component, label: string, by: number)}
  {const turned = $derived(clamp(volume + by, 0, 100))}
  <Button
    {icon}
    iconOnly
    {label}
    disabled={turned === volume}
    onpress={() => send({ type: 'volume.set', volume: turned })}
  />
{/snippet}

<div data-slow-press>
  <Dialog wide modal title={say('access.title')} detail={say('access.note')} onescape={close}>
    <div class="options">
      {@render toggle(ALargeSmall, 'largeText', access.largeText)}
      {@render toggle(Contrast, 'highContrast', access.highContrast)}
      {@render toggle(Waves, 'reducedMotion', look().isStill)}
      {@render toggle(Hourglass, 'relaxed', access.relaxed)}
      {@render toggle(Hand, 'leftHanded', access.leftHanded)}
      <!-- A venue that has chosen silence keeps it. -->
      {#if kiosk.settings.volume > 0}
        <div class="volume" role="group" aria-label={say('access.volume')}>
          {@render turn(Minus, say('access.quieter'), -VOLUME_STEP)}
          <span aria-live="polite">{say('access.volume')} <strong>{volume}</strong></span>
          {@render turn(Plus, say('access.louder'), VOLUME_STEP)}
        </div>
        <SpeechOptions {access} {send} />
      {/if}
    </div>
    <Button primary label={say('access.done')} onpress={close} />
  </Dialog>
</div>

<style>
  .options {
    display: grid;
    grid-auto-rows: minmax(4.2rem, auto);
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  /* Speech holds the relaxed pace on, which must still read as on. */
  .options > :global([aria-pressed='true'][aria-disabled='true']) {
    opacity: 0.7;
  }

  /* A fourth row would not fit a small screen. */
  @container screen (orientation: landscape) {
    [data-slow-press] :global([role='dialog']) {
      width: 48rem;
    }

    .options {
      grid-template-columns: repeat(3, 1fr);
    }
  }

  .volume {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--small);
  }

  strong {
    display: block;
    font-size: 1.4rem;
  }

  :global(.low-reach) .options {
    grid-auto-rows: minmax(var(--control), auto);
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
  }
</style>

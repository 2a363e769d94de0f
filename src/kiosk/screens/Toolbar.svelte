<!-- @component The kiosk's own controls, the same on every screen. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import Workflow from '@lucide/svelte/icons/workflow';
  import { MediaQuery } from 'svelte/reactivity';
  import type { KioskEvent, KioskSnapshot } from '../../../machines/kiosk/chart.ts';
  import { offeredLanguages } from '../../../machines/kiosk/context.ts';
  import { useSay } from '../../locales/context.ts';
  import Button from '../../controls/Button.svelte';
  import AccessButton from './AccessButton.svelte';
  import LanguageButton from './LanguageButton.svelte';
  import ReachButton from './ReachButton.svelte';

  interface Props {
    kiosk: KioskSnapshot;
    send: (event: KioskEvent) => void;
    onmenu: () => void;
  }

  const { kiosk, send, onmenu }: Props = $props();

  const { muted, settings, launch } = $derived(kiosk.context);
  const inGame = $derived(kiosk.hasTag('game'));

  const say = useSay();

  // F11 and `--kiosk` set no fullscreen element, but they do set the display mode.
  const fullscreenMode = new MediaQuery('display-mode: fullscreen');
  let fullscreenElement: Element | null = $state(null);
  const offersFullscreen = $derived(
    document.fullscreenEnabled && !fullscreenElement && !fullscreenMode.current,
  );

  function enterFullscreen(): void {
    // A refusal leaves the button in place, which says all there is to say.
    document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => undefined);
  }
</script>

<svelte:document bind:fullscreenElement />

<div class={{ inGame, scores: kiosk.hasTag('scores') }}>
  {#if inGame}
    <Button icon={House} iconOnly label={say('common.menu')} onpress={onmenu} />
  {/if}
  <LanguageButton offered={offeredLanguages(kiosk.context)} {send} small={inGame} />
  <span class="sound">
    <Button
      icon={muted ? VolumeX : Volume2}
      iconOnly
      label={muted ? say('common.unmute') : say('common.mute')}
      onpress={() => {
        send({ type: 'sound.toggle' });
      }}
    />
  </span>
  <AccessButton {send} iconOnly={inGame} />
  <!-- Beside a game there is room for only one of these. -->
  {#if inGame && settings.showCharts && !launch?.match}
    <Button
      icon={Workflow}
      iconOnly
      label={say('howItWorks.title')}
      on={kiosk.hasTag('explained')}
      onpress={() => {
        send({ type: 'chart.toggle' });
      }}
    />
  {:else if offersFullscreen}
    <span class="fullscreen">
      <Button icon={Maximize} iconOnly label={say('common.fullscreen')} onpress={enterFullscreen} />
    </span>
  {/if}
  {#if !kiosk.hasTag('staff')}<ReachButton {send} iconOnly={!kiosk.hasTag('menu')} />{/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }

  .inGame {
    gap: 0.3rem;
  }

  span {
    display: contents;
  }

  /* There is no room for it beside Back, and the menu has it. */
  @container screen (width < 40rem) {
    .scores .fullscreen {
      display: none;
    }
  }

  /* A small panel has room for five beside a game, and Access has the volume too. */
  :global(.small-panel) .inGame .sound {
    display: none;
  }

  .inGame :global(button) {
    flex-grow: 1;
  }
</style>

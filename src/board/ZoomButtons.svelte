<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { useLanguage } from '../locales/language.ts';
  import { commonMessages } from '../locales/messages.ts';
  import Button from '../controls/Button.svelte';
  import type { Viewport } from './viewport.svelte.ts';

  const { viewport, disabled }: { viewport: Viewport; disabled: boolean } = $props();

  const language = useLanguage();
  const words = $derived(commonMessages[language()]);
</script>

{#if viewport.zooms}
  <Button
    icon={ZoomOut}
    iconOnly
    label={words.zoomOut}
    disabled={disabled || !viewport.isZoomed}
    onpress={() => {
      viewport.zoom(-1);
    }}
  />
  <Button
    icon={ZoomIn}
    iconOnly
    label={words.zoomIn}
    disabled={disabled || !viewport.canZoomIn}
    onpress={() => {
      viewport.zoom(1);
    }}
  />
{/if}

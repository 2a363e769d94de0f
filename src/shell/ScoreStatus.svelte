<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ScoreStatus } from '../../machines/kiosk/screen.ts';
  import { useLanguage } from '../i18n/language.ts';
  import { commonMessages } from '../i18n/messages.ts';

  const { status }: { status: ScoreStatus | undefined } = $props();

  const ICONS = { saving: Hourglass, saved: CircleCheck, failed: TriangleAlert };

  const language = useLanguage();
</script>

{#if status}
  {const Icon = $derived(ICONS[status])}
  {const text = $derived(commonMessages[language()].scoreStatus[status])}
  <div data-saved={status} role="img" aria-label={text}><Icon /><span>{text}</span></div>
{/if}

<style>
  div {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    font-size: 0.95rem;
    color: var(--text-soft);
  }

  [data-saved='failed'] {
    color: var(--wrong-light);
  }

  @container title (width < 17.5rem) {
    span {
      display: none;
    }
  }
</style>

<script lang="ts">
  import Accessibility from '@lucide/svelte/icons/person-wheelchair-mobility';
  import type { KioskEvent } from '../../machines/kiosk/chart.ts';
  import { useLanguage } from '../i18n/language.ts';
  import { commonMessages } from '../i18n/messages.ts';
  import Button from '../ui/Button.svelte';

  const { send }: { send: (event: KioskEvent) => void } = $props();

  const language = useLanguage();
</script>

<Button
  icon={Accessibility}
  iconOnly
  label={commonMessages[language()].access.title}
  onpress={() => send({ type: 'access.open' })}
/>

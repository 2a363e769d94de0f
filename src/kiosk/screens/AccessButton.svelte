<script lang="ts">
  import Accessibility from '@lucide/svelte/icons/person-wheelchair-mobility';
  import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
  import { useLanguage } from '../../locales/language.ts';
  import { commonMessages } from '../../locales/messages.ts';
  import Button from '../../controls/Button.svelte';

  const { send }: { send: (event: KioskEvent) => void } = $props();

  const language = useLanguage();
</script>

<Button
  icon={Accessibility}
  iconOnly
  label={commonMessages[language()].access.title}
  onpress={() => send({ type: 'access.open' })}
/>

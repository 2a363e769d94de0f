<!-- @component Asks before Menu ends a game that has progress to lose. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Play from '@lucide/svelte/icons/play';
  import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
  import Button from '../../controls/Button.svelte';
  import ButtonRow from '../../controls/ButtonRow.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { useSay } from '../../locales/context.ts';
  import AccessButton from './AccessButton.svelte';

  const { send }: { send: (event: KioskEvent) => void } = $props();

  const say = useSay();

  function stay(): void {
    send({ type: 'menu.cancel' });
  }
</script>

<Dialog modal title={say('leaving.question')} detail={say('leaving.cost')} onescape={stay}>
  <Button primary icon={Play} label={say('leaving.stay')} onpress={stay} />
  <ButtonRow>
    <Button icon={House} label={say('leaving.leave')} onpress={() => send({ type: 'menu' })} />
    <AccessButton {send} />
  </ButtonRow>
</Dialog>

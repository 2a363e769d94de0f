<!-- @component Each language under its own name, so that its readers can find it from any other. -->
<script lang="ts">
  import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
  import Button from '../../controls/Button.svelte';
  import ButtonRow from '../../controls/ButtonRow.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { useLanguages, useSay } from '../../locales/context.ts';
  import { langAttribute } from '../../locales/language.ts';
  import type { Language } from '../../locales/tags.ts';
  import AccessButton from './AccessButton.svelte';

  interface Props {
    offered: readonly Language[];
    send: (event: KioskEvent) => void;
  }

  const { offered, send }: Props = $props();

  const say = useSay();
  const languages = useLanguages();

  function close(): void {
    send({ type: 'languages.close' });
  }
</script>

<div data-slow-press>
  <Dialog wide modal title={say('language.pick')} onescape={close}>
    <div class={['names', { few: offered.length <= 4 }]}>
      {#each offered as language (language)}
        <Button
          label={languages().nameOf(language)}
          lang={langAttribute(language)}
          on={language === say.language}
          onpress={() => send({ type: 'language.set', language })}
        />
      {/each}
    </div>
    <ButtonRow>
      <Button label={say('common.cancel')} onpress={close} />
      <AccessButton {send} />
    </ButtonRow>
  </Dialog>
</div>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding-bottom: 0.8rem;
    border-bottom: 0.06rem solid var(--quiet);

    > :global(button) {
      flex-basis: 30%;
      min-height: max(3.8rem, var(--control));
    }
  }

  .few > :global(button) {
    flex-basis: 100%;
    font-size: 1.6rem;
  }

  @container screen (orientation: landscape) {
    :global(.low-reach) .names > :global(button) {
      flex-basis: 15%;
      padding: 0;
    }
  }
</style>

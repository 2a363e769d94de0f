<!-- @component Names the other of two languages for one seat, or opens its choice among more. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { PlayerEvent } from '../../machines/match/seat/context.ts';
  import Button from '../controls/Button.svelte';
  import { useLanguages, useSay } from '../locales/context.ts';
  import { langAttribute } from '../locales/language.ts';
  import type { Language } from '../locales/tags.ts';

  interface Props {
    offered: readonly Language[];
    onnext: () => void;
    send: (event: PlayerEvent) => void;
  }

  const { offered, onnext, send }: Props = $props();

  const say = useSay();
  const languages = useLanguages();
  const other = $derived(offered.find((language) => language !== say.language));
</script>

{#if offered.length > 2}
  <Button
    icon={Globe}
    iconOnly
    label={say('language.pick')}
    onpress={() => send({ type: 'languages.open' })}
  />
{:else if other}
  <Button
    label={languages().nameOf(other)}
    abbreviation={languages().shortNameOf(other)}
    lang={langAttribute(other)}
    onpress={onnext}
  />
{/if}

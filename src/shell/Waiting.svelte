<!-- @component Stands in for a visit's screens until they have loaded. -->
<script lang="ts">
  import { useLanguage } from '../i18n/language.ts';
  import { commonMessages } from '../i18n/messages.ts';
  import Wordmark from './Wordmark.svelte';

  const { title, hasFailed }: { title: string; hasFailed: boolean } = $props();

  const language = useLanguage();
</script>

<div aria-busy={!hasFailed}>
  <h1><Wordmark {title} /></h1>
  {#if hasFailed}<p role="alert">{commonMessages[language()].notLoaded}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    height: 100%;
    font-size: 1.5rem;
    background: var(--glow);
  }
</style>

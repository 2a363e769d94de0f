<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { useSay } from '../../../locales/context.ts';
  import Button from '../../../controls/Button.svelte';

  interface Props {
    label: string;
    /** What the file or the dashboard says, if that differs from what is in force. */
    fileText: string | undefined;
    /** Whether the dashboard sets it, in the file's place. */
    isManaged: boolean;
    onrevert: () => void;
    children: Snippet;
  }

  const { label, fileText, isManaged, onrevert, children }: Props = $props();

  const say = useSay();
</script>

<div class="row" role="group" aria-label={label}>
  <div class="name">
    <strong>{label}</strong>
    {#if fileText !== undefined}
      <small>{say(isManaged ? 'staff.onDashboard' : 'staff.inFile', { value: fileText })}</small>
    {:else if isManaged}
      <small class="source">{say('staff.fromDashboard')}</small>
    {/if}
  </div>
  <div class="control">{@render children()}</div>
  {#if fileText !== undefined}
    <Button
      icon={Undo2}
      iconOnly
      label={say(isManaged ? 'staff.useDashboard' : 'staff.useFile', { setting: label })}
      onpress={onrevert}
    />
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(28.5rem, min-content) 3.2rem;
    gap: 0.3rem 0.6rem;
    align-items: center;
    /* Rows close up on a full page, so that six fit the smallest screen. */
    flex: 0 1 5.4rem;
    padding: 0.2rem 0;
    border-bottom: 0.06rem solid var(--quiet);
  }

  .name {
    display: grid;
  }

  strong {
    font-size: 1.3rem;
  }

  small {
    font-size: 1rem;
    color: var(--lit-text);
    overflow-wrap: anywhere;
  }

  .source {
    color: var(--text-soft);
  }

  .control {
    display: flex;
    gap: 0.5rem;
  }

  @container screen (orientation: portrait) {
    .row {
      grid-template-columns: minmax(0, 1fr) 3.2rem;
      grid-template-rows: 1fr auto;
      flex-basis: 8rem;
      padding: 0.2rem 0 0.5rem;
    }

    .name {
      grid-column: 1 / -1;
    }
  }
</style>

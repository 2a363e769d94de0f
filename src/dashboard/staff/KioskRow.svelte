<script lang="ts">
  import CauseText from '../../controls/CauseText.svelte';
  import { useSay } from '../../locales/context.ts';
  import { timeText } from '../../locales/formats.ts';
  import type { KioskChange, KioskStatus } from '../../protocol/staff.ts';
  import { hasWrongClock, problemsOf, spanText, stateOf } from './kiosk-health.ts';

  const { kiosk, onask }: { kiosk: KioskStatus; onask: (change: KioskChange) => void } = $props();

  const OTHERWISE = {
    storage: 'cause.storage.failing',
    backups: 'cause.backup.failing',
    settings: 'cause.settings',
  } as const;

  const say = useSay();
  const { name, lastContact, version, clockAheadMs, faults } = $derived(kiosk);
  const [newest, ...earlier] = $derived(faults);
  const problems = $derived(problemsOf(kiosk));
  const actions = $derived([
    'rename',
    'replace',
    ...(kiosk.revoked ? [] : (['revoke'] as const)),
  ] as const);
</script>

{#snippet fault(cause: KioskStatus['faults'][number])}
  <p>
    <CauseText {cause} otherwise="cause.unforeseen" />
    <small>{timeText(cause.at, say.language)}</small>
  </p>
{/snippet}

<tr>
  <th scope="row">{name}</th>
  <td>
    <span class={stateOf(kiosk)} data-kiosk-state={stateOf(kiosk)}>
      {say(`dashboard.states.${stateOf(kiosk)}`)}
    </span>
    {#if lastContact !== null}<small>{timeText(lastContact, say.language)}</small>{/if}
  </td>
  <td data-label={say('dashboard.columns.version')}>{version ?? '–'}</td>
  <td data-label={say('dashboard.columns.clock')}>
    {#if clockAheadMs === null}
      –
    {:else if hasWrongClock(kiosk)}
      <span class="wrong">
        {say(clockAheadMs > 0 ? 'dashboard.clockFast' : 'dashboard.clockSlow', {
          span: spanText(clockAheadMs, say.language),
        })}
      </span>
      <small>{say('dashboard.clockEffect')}</small>
    {:else}
      {say('dashboard.clockRight')}
    {/if}
  </td>
  <td class="whole" data-label={say('dashboard.columns.faults')}>
    {#each problems as { kind, cause }, index (index)}
      <p class="wrong" data-problem={kind}>
        <strong>{say(`dashboard.problems.${kind}`)}</strong>
        <CauseText {cause} otherwise={OTHERWISE[kind]} />
      </p>
    {/each}
    {#if newest}
      {@render fault(newest)}
    {:else if problems.length === 0}
      {version === null ? '–' : say('dashboard.noFaults')}
    {/if}
    {#if earlier.length > 0}
      <details>
        <summary>{say('dashboard.earlierFaults', { count: earlier.length })}</summary>
        {#each earlier as one, index (index)}{@render fault(one)}{/each}
      </details>
    {/if}
  </td>
  <td class="whole">
    <div class="actions" role="group" aria-label={name}>
      {#each actions as action (action)}
        <button class="link" onclick={() => onask({ action, name })}>
          {say(`dashboard.actions.${action}`)}
        </button>
      {/each}
    </div>
  </td>
</tr>

<style>
  .inUse {
    color: var(--lit-text);
  }

  .idle,
  .inTouch {
    color: var(--correct-text);
  }

  .silent {
    color: var(--wrong-text);
  }

  .closed,
  .unheard,
  .revoked {
    color: var(--text-soft);
  }

  summary {
    padding: 0.3rem 0;
    color: var(--accent-text);
    cursor: pointer;
  }

  details p,
  p + p {
    margin-top: 0.5rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }

  /* An alert is often opened on a phone, where columns would push the problem out of sight. */
  @media (width < 62rem) {
    tr {
      --cell-padding: 0.25rem 1rem;
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-block: 0.6rem;
    }

    .whole {
      grid-column: 1 / -1;
    }

    [data-label]::before {
      content: attr(data-label);
      display: block;
      font-size: 0.85em;
      color: var(--text-soft);
    }
  }
</style>

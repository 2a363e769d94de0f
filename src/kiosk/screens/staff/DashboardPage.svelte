<script lang="ts">
  import type { StaffEvent, StaffSnapshot } from '../../../../machines/kiosk/staff/chart.ts';
  import type { DashboardReport } from '../../../../machines/kiosk/staff/context.ts';
  import CauseText from '../../../controls/CauseText.svelte';
  import { useSay } from '../../../locales/context.ts';
  import { timeText } from '../../../locales/formats.ts';
  import Button from '../../../controls/Button.svelte';
  import Facts from './Facts.svelte';

  interface Props {
    staff: StaffSnapshot;
    dashboard: DashboardReport;
    send: (event: StaffEvent) => void;
  }

  const { staff, dashboard, send }: Props = $props();

  const say = useSay();

  const { address, token, lastContact, trouble, troubleKind, troubleWhy, waiting, refused } =
    $derived(dashboard);

  let typed = $state('');

  function submission(text: string): StaffEvent {
    return { type: 'token.submit', token: () => text.trim() };
  }

  function submit(): void {
    if (!staff.can(submission(typed))) return;
    send(submission(typed));
    typed = '';
  }
</script>

<div class="dashboard">
  <Facts
    facts={[
      [say('staff.dashboard.address'), address],
      [
        say('staff.dashboard.token'),
        token ? say(`staff.dashboard.tokens.${token}`) : say('staff.dashboard.unknown'),
      ],
      [
        say('staff.dashboard.lastContact'),
        lastContact === undefined ? say('staff.none') : timeText(lastContact, say.language),
      ],
      [say('staff.dashboard.settingsVersion'), dashboard.settingsVersion],
      [say('staff.dashboard.waiting'), waiting ?? say('staff.dashboard.unknown')],
      [say('staff.dashboard.refused'), refused],
    ]}
  />
  {#if token !== 'file'}
    <div class="entry">
      <input
        aria-label={say('staff.dashboard.enter')}
        placeholder={say('staff.dashboard.enter')}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
        onkeydown={({ key }) => {
          if (key === 'Enter') submit();
        }}
      />
      <Button
        label={say('staff.dashboard.save')}
        disabled={!staff.can(submission(typed))}
        onpress={submit}
      />
    </div>
  {/if}
  <!-- Last, so that its coming and going never moves the field. -->
  <p aria-live="polite">
    {#if troubleKind}
      {say(`staff.dashboard.troubles.${troubleKind}`)}
    {:else if trouble}
      <CauseText cause={{ ...troubleWhy, message: trouble }} otherwise="cause.dashboard.failing" />
    {/if}
  </p>
</div>

<style>
  .dashboard {
    display: grid;
    gap: 0.8rem;
    align-content: start;
  }

  p {
    color: var(--wrong-text);
    overflow-wrap: anywhere;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    gap: 0.5rem;
  }

  input {
    padding: 0 0.8rem;
    border: 0.08rem solid var(--outline);
    border-radius: 0.8rem;
    font: inherit;
    color: inherit;
    background: var(--background);
    user-select: text;
  }

  input::placeholder {
    color: var(--text-soft);
  }

  input:focus {
    border-color: var(--lit);
  }
</style>

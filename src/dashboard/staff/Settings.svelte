<!-- @component The kiosks' settings: their text, who has which version, and the earlier ones. -->
<script lang="ts">
  import CauseText from '../../controls/CauseText.svelte';
  import { useSay } from '../../locales/context.ts';
  import { listText, timeText } from '../../locales/formats.ts';
  import { GO_BACK_PATH, type DeskSettings, type KioskStatus } from '../../protocol/staff.ts';
  import { changeText, whoText } from './change-text.ts';
  import type { Drafts, Errands } from './errands.ts';
  import SettingsEditor from './SettingsEditor.svelte';

  interface Props {
    settings: DeskSettings;
    kiosks: readonly KioskStatus[];
    drafts: Drafts;
    errands: Errands;
  }

  const { settings, kiosks, drafts, errands }: Props = $props();

  const say = useSay();

  function goBack(version: number): void {
    errands.send({ type: 'send', errand: { path: GO_BACK_PATH, body: { version } } });
  }
</script>

{#snippet standing({ health, lastContact, version: release }: KioskStatus)}
  {const managed = $derived(health?.managed)}
  {const { version } = $derived(settings)}
  {#if lastContact === null || release === null}
    <span class="soft">{say('dashboard.states.unheard')}</span>
  {:else if !managed}
    <span class="soft">
      {say(health ? 'dashboard.settings.unmanaged' : 'dashboard.settings.tooOld')}
    </span>
  {:else}
    <span class={{ good: managed.applied === version }}>
      {say('dashboard.settings.version', { version: managed.applied })}
    </span>
    {#if managed.offered?.version === version && managed.offered.refusal}
      <p class="wrong">
        {say('dashboard.settings.refused', { version })}
        <CauseText cause={managed.offered.refusal} otherwise="cause.settings" />
      </p>
    {:else if managed.offered?.version === version}
      <p>{say('dashboard.settings.waits', { version })}</p>
    {:else if managed.applied !== version}
      <p>
        {say('dashboard.settings.unfetched', {
          version,
          time: timeText(lastContact, say.language),
        })}
      </p>
    {/if}
    {#if managed.overridden.length > 0}
      <p>
        {say('dashboard.settings.overridden', { keys: listText(managed.overridden, say.language) })}
      </p>
    {/if}
  {/if}
{/snippet}

{#snippet goBackButton(version: number)}
  <td>
    {#if version === settings.version}
      <span class="good">{say('dashboard.settings.current')}</span>
    {:else}
      <button class="link" onclick={() => goBack(version)}>
        {say('dashboard.settings.goBack', { version })}
      </button>
    {/if}
  </td>
{/snippet}

<div class="columns">
  <SettingsEditor {settings} {drafts} {errands} />
  <div class="lists">
    <h2>{say('dashboard.settings.applied')}</h2>
    <table class="list" data-applied>
      <tbody>
        {#each kiosks.filter(({ revoked }) => !revoked) as kiosk (kiosk.name)}
          <tr><th scope="row">{kiosk.name}</th><td>{@render standing(kiosk)}</td></tr>
        {:else}
          <tr><td class="soft">{say('dashboard.noKiosks')}</td></tr>
        {/each}
      </tbody>
    </table>
    <h2>{say('dashboard.settings.history')}</h2>
    <table class="list" data-history>
      <tbody>
        {#each settings.history as change (change.version)}
          <tr>
            <td>
              {changeText(change, say)}
              <small>{timeText(change.at, say.language)} · {whoText(change, say)}</small>
            </td>
            {@render goBackButton(change.version ?? 0)}
          </tr>
        {/each}
        <tr><td>{say('dashboard.settings.none')}</td>{@render goBackButton(0)}</tr>
      </tbody>
    </table>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
    gap: 2rem;
    align-items: start;
  }

  .lists {
    display: grid;
    gap: 0.8rem;
  }

  th {
    width: 30%;
  }

  [data-history] td:last-child {
    width: 36%;
  }
</style>

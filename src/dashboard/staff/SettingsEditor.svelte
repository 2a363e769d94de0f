<!-- @component A settings file's text: the shared one, or one kiosk's own. -->
<script lang="ts">
  import { applyEdits, modify, parse } from 'jsonc-parser';
  import {
    DEFAULT_SETTINGS,
    KEYS,
    SETTINGS_TABLE,
    isManageable,
    type Settings,
  } from '../../../machines/kiosk/settings.ts';
  import { useSay } from '../../locales/context.ts';
  import { SETTINGS_PATH, type DeskSettings, type SettingsEdit } from '../../protocol/staff.ts';
  import type { Drafts, Errands } from './errands.ts';
  import Outcome from './Outcome.svelte';

  interface Props {
    settings: DeskSettings;
    drafts: Drafts;
    errands: Errands;
  }

  const { settings, drafts, errands }: Props = $props();

  /** For those whose default is null, which would show nothing of their form. */
  const EXAMPLES: Partial<Record<keyof Settings, unknown>> = {
    logo: 'logo.svg',
    sponsor: { text: 'With thanks to the Fund' },
    openingHours: { 'tue-sun': '9:00-17:00' },
    screenInches: 22,
  };

  const say = useSay();

  let chosen = $state('');
  const own = $derived(settings.own.find(({ name }) => name === chosen));
  const scope = $derived(own?.name ?? '');
  const stored = $derived(own?.text ?? settings.shared);
  const text = $derived(drafts.get(scope)?.text ?? stored);
  const unset = $derived.by(() => {
    const set = Object.keys((parse(text) as object | undefined) ?? {});
    return KEYS.filter((key) => isManageable(key) && !set.includes(key));
  });

  $effect(() => {
    if (text === stored) drafts.delete(scope);
  });

  function edit(edited: string): void {
    drafts.set(scope, { before: stored, ...drafts.get(scope), text: edited });
  }

  function add(list: HTMLSelectElement): void {
    const key = list.value as keyof Settings;
    list.value = '';
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2, eol: '\n' } };
    edit(applyEdits(text, modify(text, [key], EXAMPLES[key] ?? DEFAULT_SETTINGS[key], options)));
  }

  function save(event: Event): void {
    event.preventDefault();
    const body: SettingsEdit = { kiosk: own?.name, text, before: drafts.get(scope)?.before };
    errands.send({ type: 'send', errand: { path: SETTINGS_PATH, body } });
  }

  function discard(): void {
    drafts.delete(scope);
    errands.send({ type: 'close' });
  }
</script>

<form onsubmit={save}>
  <div>
    <select
      aria-label={say('dashboard.settings.whose')}
      bind:value={chosen}
      onchange={() => errands.send({ type: 'close' })}
    >
      <option value="">{say('dashboard.settings.shared')}</option>
      {#each settings.own as { name, text: ownText } (name)}
        <option value={name}>
          {say('dashboard.settings.own', { name })}{ownText.trim() ? ' •' : ''}
        </option>
      {/each}
    </select>
    <select
      aria-label={say('dashboard.settings.add')}
      onchange={({ currentTarget }) => add(currentTarget)}
    >
      <option value="">{say('dashboard.settings.add')}</option>
      {#each unset as key (key)}
        <option value={key} title={SETTINGS_TABLE[key].description}>{key}</option>
      {/each}
    </select>
  </div>
  <textarea
    aria-label={say('dashboard.sections.settings')}
    dir="ltr"
    rows="16"
    spellcheck="false"
    placeholder={'{\n  "title": "Science Hall",\n  "volume": 40\n}'}
    bind:value={() => text, edit}></textarea>
  <div>
    <button class="action main" disabled={text === stored}>{say('staff.dashboard.save')}</button>
    <button type="button" class="action" disabled={text === stored} onclick={discard}>
      {say('dashboard.settings.discard')}
    </button>
  </div>
  <Outcome errand={errands.snapshot} />
  <p class="soft">{say('dashboard.settings.order')}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    font-size: 1.1rem;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }

  select {
    flex: 1 1 10rem;
  }
</style>

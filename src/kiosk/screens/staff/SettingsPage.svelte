<!-- @component The rows of the settings table that belong on one page, each with its kind's control. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { dequal } from 'dequal';
  import { clockText } from '../../../../machines/kiosk/opening-hours.ts';
  import {
    THEME_BASES,
    type SettingsPage,
    type StaffKind,
    type ValueOf,
  } from '../../../../machines/kiosk/setting-kinds.ts';
  import {
    KEYS,
    SETTINGS_TABLE,
    titleIn,
    type Key,
    type KeyWhere,
  } from '../../../../machines/kiosk/settings.ts';
  import type { StaffEvent } from '../../../../machines/kiosk/staff/chart.ts';
  import { settingsIn, type Report } from '../../../../machines/kiosk/staff/context.ts';
  import Button from '../../../controls/Button.svelte';
  import type { Game } from '../../../games/game.ts';
  import { useLanguages, useSay } from '../../../locales/context.ts';
  import { listText, numberText } from '../../../locales/formats.ts';
  import { titleOf } from '../../../locales/language.ts';
  import { dailyEnds, patternOf, stepHours } from './daily-hours.ts';
  import Dial from './Dial.svelte';
  import {
    gamesOn,
    inFileOrder,
    reword,
    stepAmong,
    stepNumber,
    toggleGame,
  } from './setting-steps.ts';
  import SettingRow from './SettingRow.svelte';
  import TextField from './TextField.svelte';
  import WhichWayUp from './WhichWayUp.svelte';

  interface Props {
    page: SettingsPage;
    report: Report;
    games: readonly Game[];
    send: (event: StaffEvent) => void;
  }

  /** A setting that is on a page does not pass the type check until the English has its label. */
  type StaffKey = KeyWhere<{ page: SettingsPage }>;

  type Value = ValueOf<StaffKind> | null;

  /** A row with a value, so that checking its kind also tells the type of the value. */
  type Field<K = StaffKind> = K extends StaffKind
    ? K & { key: StaffKey; value: ValueOf<K> | null; inFile: ValueOf<K> | null }
    : never;

  const { page, report, games, send }: Props = $props();

  const MOST_BUTTONS = 3;

  const say = useSay();
  const languages = useLanguages();
  const settings = $derived(settingsIn(report));
  const gameNames = $derived(games.map(({ name }) => name));
  /** Games show a few at a time, since a page has no room for a second row of them. */
  let firstGame = $state(0);

  function showMoreGames(): void {
    firstGame = firstGame + MOST_BUTTONS < games.length ? firstGame + MOST_BUTTONS : 0;
  }

  function isOnPage(key: Key): key is StaffKey {
    const row = SETTINGS_TABLE[key];
    return 'page' in row && row.page === page;
  }

  function fieldOf(key: StaffKey, value: Value): Field {
    return { ...SETTINGS_TABLE[key], key, value, inFile: report.fileSettings[key] } as Field;
  }

  function change(key: StaffKey, value: Value): void {
    send({ type: 'settings.change', change: { [key]: value } });
  }

  function gameTitle(name: string): string {
    return gameNames.includes(name) ? say(titleOf({ name })) : name;
  }

  function textOf(key: StaffKey, of: Value): string {
    const { kind, value } = fieldOf(key, of);
    switch (kind) {
      case 'text':
      case 'wording':
        return value === null ? say('staff.unset') : titleIn(value, say.language);
      case 'firstLanguage':
        return value && value !== 'auto'
          ? languages().nameOf(value)
          : say('staff.options.language.auto');
      case 'theme':
        return say(`staff.options.theme.${typeof value === 'string' ? value : 'own'}`);
      case 'number':
        return value === null ? say('staff.unset') : numberText(value, say.language);
      case 'choice':
        return value === null ? say('staff.unset') : say({ key: `staff.options.${key}.${value}` });
      case 'turn':
        return say('staff.degrees', { degrees: value ?? 0 });
      case 'onOrOff':
        return value ? say('staff.on') : say('staff.off');
      case 'gameList':
        return value ? listText(value.map(gameTitle), say.language) : say('staff.all');
      case 'weeklyHours':
        return value
          ? (dailyEnds(value)?.map(clockText).join('–') ?? say(`staff.hours.${patternOf(value)}`))
          : say('staff.always');
    }
  }
</script>

{#snippet options({ key, value }: Field, choices: readonly Value[])}
  {#each choices as choice (choice)}
    <Button
      label={textOf(key, choice)}
      on={dequal(value, choice)}
      onpress={() => change(key, choice)}
    />
  {/each}
{/snippet}

{#snippet control(field: Field)}
  {const { key } = $derived(field)}
  {#if field.kind === 'text'}
    <TextField
      label={say(`staff.settings.${key}`)}
      value={field.value ?? ''}
      fallback={field.inFile ?? ''}
      maxLength={field.maxLength}
      onchange={(text) => change(key, text)}
    />
  {:else if field.kind === 'wording'}
    <TextField
      label={say(`staff.settings.${key}`)}
      value={textOf(key, field.value)}
      fallback={textOf(key, field.inFile)}
      maxLength={field.maxLength}
      onchange={(text) => change(key, reword(field.value ?? '', say.language, text))}
    />
    {#if typeof field.value === 'object'}
      <small class="language">{languages().nameOf(say.language)}</small>
    {/if}
  {:else if field.kind === 'firstLanguage'}
    {const choices = $derived([...settings.languages, 'auto'])}
    {#if choices.length <= MOST_BUTTONS}
      {@render options(field, choices)}
    {:else}
      <Dial
        label={say(`staff.settings.${key}`)}
        text={textOf(key, field.value)}
        onstep={(direction) => change(key, stepAmong(choices, field.value ?? 'auto', direction))}
      />
    {/if}
  {:else if field.kind === 'theme'}
    {@render options(field, [
      ...THEME_BASES,
      ...(typeof field.inFile === 'object' ? [field.inFile] : []),
    ])}
  {:else if field.kind === 'choice'}
    {@render options(field, field.options)}
  {:else if field.kind === 'turn'}
    <WhichWayUp
      turn={field.value ?? 0}
      name={(turn) => textOf(key, turn)}
      onpick={(turn) => change(key, turn)}
    />
  {:else if field.kind === 'number'}
    <Dial
      label={say(`staff.settings.${key}`)}
      text={textOf(key, field.value)}
      onstep={(direction) => change(key, stepNumber(field, field.value, direction))}
    />
  {:else if field.kind === 'onOrOff'}
    {@render options(field, [true, false])}
  {:else if field.kind === 'gameList'}
    {const offered = $derived(gamesOn(field.value, gameNames))}
    {const listed = $derived(inFileOrder(field.inFile, gameNames))}
    {#each listed.slice(firstGame, firstGame + MOST_BUTTONS) as name (name)}
      <Button
        label={gameTitle(name)}
        on={offered.includes(name)}
        onpress={() => change(key, toggleGame(name, { ...field, all: gameNames }))}
      />
    {/each}
    {#if listed.length > MOST_BUTTONS}
      <Button icon={Ellipsis} iconOnly label={say('staff.moreGames')} onpress={showMoreGames} />
    {/if}
  {:else if field.value && !dailyEnds(field.value)}
    <p><strong>{textOf(key, field.value)}</strong> <small>{say('staff.onlyInFile')}</small></p>
  {:else}
    {const ends = $derived(field.value && dailyEnds(field.value))}
    {@render options(field, [null])}
    {#each [say('staff.opens'), say('staff.closes')] as label, end (end)}
      <Dial
        {label}
        text={ends ? clockText(ends[end] ?? 0) : '–'}
        onstep={(direction) => change(key, stepHours(field.value, end, direction))}
      />
    {/each}
  {/if}
{/snippet}

<div class="rows">
  {#each KEYS.filter(isOnPage) as key (key)}
    {const inFile = $derived(report.fileSettings[key])}
    <SettingRow
      label={say(`staff.settings.${key}`)}
      fileText={key in report.overrides ? textOf(key, inFile) : undefined}
      isManaged={report.managedKeys?.includes(key) ?? false}
      onrevert={() => change(key, inFile)}
    >
      {@render control(fieldOf(key, settings[key]))}
    </SettingRow>
  {/each}
</div>

<style>
  .rows {
    display: flex;
    flex-direction: column;
  }

  p {
    display: grid;
    align-content: center;
    min-height: 3.2rem;
  }

  .language {
    flex: none;
    align-self: center;
  }

  small {
    font-size: 1rem;
    color: var(--text-soft);
  }
</style>

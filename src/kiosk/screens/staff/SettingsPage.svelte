<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LANGUAGES, SETTING_LIMITS, type Settings } from '../../../../machines/kiosk/settings.ts';
  import { clamp } from '../../../../machines/plane.ts';
  import type { StaffEvent } from '../../../../machines/kiosk/staff/chart.ts';
  import { settingsIn, type Report } from '../../../../machines/kiosk/staff/context.ts';
  import type { Game } from '../../../games/game.ts';
  import { LANGUAGE_NAMES, useLanguage } from '../../../locales/language.ts';
  import Button from '../../../controls/Button.svelte';
  import Dial from './Dial.svelte';
  import { USUAL_HOURS, clockText, dailyEnds, everyDay } from './daily-hours.ts';
  import { messages, type Messages } from './messages.ts';
  import SettingRow from './SettingRow.svelte';

  interface Props {
    page: 'play' | 'kiosk';
    report: Report;
    games: readonly Game[];
    send: (event: StaffEvent) => void;
  }

  type Key = keyof Messages['settings'];

  const { page, report, games, send }: Props = $props();

  const STEPS = { idleSeconds: 15, volume: 10, screenInches: 1 };
  const USUAL_INCHES = 22;
  const HOURS_STEP = 30;
  const DAY_MINUTES = 24 * 60;

  const language = useLanguage();
  const say = $derived(messages[language()]);
  const settings: Settings = $derived(settingsIn(report));
  const offered = $derived(settings.games ?? games.map(({ name }) => name));
  const ends = $derived(settings.openingHours && dailyEnds(settings.openingHours));

  function change(values: Partial<Settings>): void {
    send({ type: 'settings.change', change: values });
  }

  function titleOf(name: string): string {
    return games.find((game) => game.name === name)?.messages[language()].title ?? name;
  }

  function textOf(key: Key, values: Settings): string {
    const { language: tongue, games: names, showCharts, openingHours: hours } = values;
    if (key === 'language') return tongue === 'auto' ? say.auto : LANGUAGE_NAMES[tongue].label;
    if (key === 'games') return names?.map(titleOf).join(', ') ?? say.all;
    if (key === 'showCharts') return showCharts ? say.on : say.off;
    if (key !== 'openingHours') return String(values[key] ?? say.unset);
    return hours ? (dailyEnds(hours)?.map(clockText).join('–') ?? say.byDay) : say.always;
  }

  function toggleGame(name: string): void {
    const kept = games
      .map((game) => game.name)
      .filter((one) => offered.includes(one) !== (one === name));
    if (kept.length > 0) change({ games: kept.length === games.length ? null : kept });
  }

  function stepNumber(key: keyof typeof STEPS, direction: number): void {
    const { min, max } = SETTING_LIMITS[key];
    const value = settings[key];
    change({
      [key]: value === null ? USUAL_INCHES : clamp(value + direction * STEPS[key], min, max),
    });
  }

  function stepHours(end: number, direction: number): void {
    const [from, until] = (ends ?? USUAL_HOURS).map((minutes, index) =>
      index === end ? (minutes + direction * HOURS_STEP + DAY_MINUTES) % DAY_MINUTES : minutes,
    );
    change({ openingHours: everyDay([from ?? 0, until ?? 0]) });
  }
</script>

{#snippet row(key: Key, control: Snippet<[Key]>)}
  <SettingRow
    label={say.settings[key]}
    fileText={key in report.overrides ? textOf(key, report.fileSettings) : undefined}
    onrevert={() => {
      change({ [key]: report.fileSettings[key] });
    }}
  >
    {@render control(key)}
  </SettingRow>
{/snippet}

{#snippet option(key: Key, values: Partial<Settings>)}
  <Button
    label={textOf(key, { ...settings, ...values })}
    on={settings[key] === values[key]}
    onpress={() => {
      change(values);
    }}
  />
{/snippet}

{#snippet languages(key: Key)}
  {#each [...LANGUAGES, 'auto'] as const as choice (choice)}
    {@render option(key, { language: choice })}
  {/each}
{/snippet}

{#snippet onOrOff(key: Key)}
  {@render option(key, { showCharts: true })}
  {@render option(key, { showCharts: false })}
{/snippet}

{#snippet gameToggles()}
  {#each games as { name } (name)}
    <Button
      label={titleOf(name)}
      on={offered.includes(name)}
      onpress={() => {
        toggleGame(name);
      }}
    />
  {/each}
{/snippet}

{#snippet dial(key: Key)}
  <Dial
    label={say.settings[key]}
    text={textOf(key, settings)}
    onstep={(direction) => {
      stepNumber(key as keyof typeof STEPS, direction);
    }}
  />
{/snippet}

{#snippet title()}
  <input
    aria-label={say.settings.title}
    maxlength={SETTING_LIMITS.titleLength}
    value={settings.title}
    oninput={({ currentTarget: { value } }) => {
      if (value.trim()) change({ title: value });
    }}
  />
{/snippet}

{#snippet hours(key: Key)}
  {@render option(key, { openingHours: null })}
  {#each [say.opens, say.closes] as label, end (end)}
    <Dial
      {label}
      text={ends ? clockText(ends[end] ?? 0) : '–'}
      onstep={(direction) => {
        stepHours(end, direction);
      }}
    />
  {/each}
{/snippet}

<div>
  {#if page === 'play'}
    {@render row('language', languages)}
    {@render row('games', gameToggles)}
    {@render row('idleSeconds', dial)}
    {@render row('showCharts', onOrOff)}
  {:else}
    {@render row('title', title)}
    {@render row('volume', dial)}
    {@render row('screenInches', dial)}
    {@render row('openingHours', hours)}
  {/if}
</div>

<style>
  input {
    width: 100%;
    height: 3.2rem;
    padding: 0 0.8rem;
    border: 0.08rem solid var(--outline);
    border-radius: 0.8rem;
    font: inherit;
    color: inherit;
    background: var(--tile);
    user-select: text;
  }

  input:focus {
    border-color: var(--lit);
  }
</style>

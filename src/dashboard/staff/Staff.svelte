<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { ActorRefFrom } from 'xstate';
  import type { errandMachine } from '../../../machines/dashboard/errand/chart.ts';
  import type { refreshMachine } from '../../../machines/refresh/chart.ts';
  import type { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
  import { provideSay } from '../../locales/context.ts';
  import { timeText } from '../../locales/formats.ts';
  import { langAttribute, type Languages } from '../../locales/language.ts';
  import type { Say } from '../../locales/say.ts';
  import { RESULTS_CSV_PATH } from '../../protocol/staff.ts';
  import type { ScoredGame } from '../../scores/scoreboard.ts';
  import ScoreBrowser from '../../scores/ScoreBrowser.svelte';
  import Button from '../../controls/Button.svelte';
  import Choices from '../../controls/Choices.svelte';
  import { touchArea } from '../../input/tap.ts';
  import { observe } from '../../actors/observe.ts';
  import type { DashboardClient } from '../client.ts';
  import type { PageRequest } from '../request.ts';
  import type { Drafts, Errands } from './errands.ts';
  import KioskDialog from './KioskDialog.svelte';
  import Kiosks from './Kiosks.svelte';
  import Log from './Log.svelte';
  import { SECTIONS, type Overview, type Subject } from './overview.ts';
  import Report from './Report.svelte';
  import Settings from './Settings.svelte';
  import './staff.css';
  import Usage from './Usage.svelte';
  import { directionOf } from '../../locales/writing.ts';

  interface Props extends Pick<PageRequest, 'language' | 'problem'> {
    leaderboard: ActorRefFrom<typeof leaderboardMachine>;
    refresh: ActorRefFrom<typeof refreshMachine>;
    errand: ActorRefFrom<typeof errandMachine>;
    games: readonly ScoredGame[];
    languages: Languages;
    offered: readonly PageRequest['language'][];
    client: DashboardClient;
  }

  const {
    leaderboard,
    refresh,
    errand,
    games,
    languages,
    offered,
    language: asked,
    problem,
    client,
  }: Props = $props();

  let language = $state(untrack(() => asked));
  const drafts: Drafts = new SvelteMap();

  const observed = observe(untrack(() => leaderboard));
  const refreshing = observe(untrack(() => refresh));
  const overview = $derived(refreshing.current.context.answer as Overview | undefined);
  const subject = $derived(refreshing.current.context.subject as Subject);
  const { section } = $derived(subject);
  const running = observe(untrack(() => errand));
  const errands: Errands = $derived({
    snapshot: running.current,
    send: (event) => errand.send(event),
  });
  const isStale = $derived(refreshing.current.hasTag('stale'));
  const say: Say = $derived(languages.sayIn(language));
  /** Staff can always have English. */
  const choices = $derived([...new Set([...offered, asked, 'en'])]);
  const otherLanguage = $derived(choices.find((one) => one !== language));

  provideSay(() => languages.sayIn(language));

  $effect.pre(() => {
    document.documentElement.lang = langAttribute(language);
    document.documentElement.dir = directionOf(language);
    document.title = say('dashboard.title');
  });

  function warnOfDrafts(event: Event): void {
    if (drafts.size > 0) event.preventDefault();
  }

  function pick(change: Partial<Subject>): void {
    refresh.send({ type: 'subject.pick', subject: { ...subject, ...change } });
  }

  function show(wanted: Subject['section']): void {
    errand.send({ type: 'close' });
    // It may have been renamed since it was picked.
    const isKnown = overview?.kiosks.some(({ name }) => name === subject.kiosk);
    pick({ section: wanted, kiosk: isKnown ? subject.kiosk : '' });
    if (wanted === 'scores') {
      leaderboard.send({ type: 'period.pick', period: observed.current.context.period });
    }
  }
</script>

<svelte:window onbeforeunload={warnOfDrafts} />

<header class="unprinted">
  <h1>{say('dashboard.title')}</h1>
  <nav>
    <Choices
      label={say('dashboard.section')}
      values={SECTIONS}
      selected={section}
      name={(one: Subject['section']) => say(`dashboard.sections.${one}`)}
      onselect={show}
    />
  </nav>
  <div class="tools">
    <a href={client.addressOf('.', { lang: language })}>{say('dashboard.wallDisplay')}</a>
    <Button
      icon={RefreshCw}
      iconOnly
      label={say('dashboard.refresh')}
      onpress={() => {
        show(section);
      }}
    />
    {#if choices.length > 2}
      <select aria-label={say('language.pick')} bind:value={language}>
        {#each choices as one (one)}
          <option value={one} lang={langAttribute(one)}>{languages.nameOf(one)}</option>
        {/each}
      </select>
    {:else if otherLanguage}
      <Button
        label={languages.nameOf(otherLanguage)}
        lang={langAttribute(otherLanguage)}
        onpress={() => (language = otherLanguage)}
      />
    {/if}
  </div>
</header>

<main {@attach touchArea}>
  {#if problem}<p role="alert">{say(problem)}</p>{/if}
  {#if section === 'scores'}
    <div class="scores">
      <ScoreBrowser
        {games}
        snapshot={observed.current}
        send={(event) => {
          leaderboard.send(event);
        }}
      />
    </div>
    <a href={client.addressOf(RESULTS_CSV_PATH)} download>{say('dashboard.exportResults')}</a>
  {:else}
    {#if isStale}
      <p role="alert">
        {overview
          ? say('dashboard.staleSince', { time: timeText(overview.readAt, language) })
          : say('dashboard.unreachable')}
      </p>
    {/if}
    {#if overview && section === 'kiosks'}
      <Kiosks {overview} {errands} />
    {:else if overview && section === 'usage'}
      <Usage
        {client}
        {overview}
        {isStale}
        chosen={subject.kiosk}
        onchoose={(kiosk) => pick({ kiosk })}
      />
    {:else if overview && section === 'report'}
      <Report {client} {overview} {subject} onpick={pick} />
    {:else if overview?.settings && section === 'settings'}
      <Settings settings={overview.settings} kiosks={overview.kiosks} {drafts} {errands} />
    {:else if overview?.changes && section === 'log'}
      <Log changes={overview.changes} />
    {:else if !isStale}
      <p>{say('dashboard.loading')}</p>
    {/if}
  {/if}
  {#if section === 'report' || section === 'usage' || section === 'scores'}
    <p class="note unprinted">{say('dashboard.filesGo')}</p>
  {/if}
  {#if errands.snapshot.hasTag('asking') || errands.snapshot.hasTag('revealing')}
    <KioskDialog {errands} address={client.addressOf('.')} />
  {/if}
</main>

<style>
  header,
  main {
    max-width: 84rem;
    margin: auto;
    padding: 1rem 1.4rem;
  }

  header,
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 2rem;
    align-items: center;
  }

  h1 {
    font-size: 1.7rem;
  }

  nav {
    flex: 0 1 36rem;
  }

  .tools {
    gap: 0.6rem;
    margin-inline-start: auto;
  }

  a {
    display: inline-block;
    padding-block: 0.6rem;
    padding-inline-end: 0.6rem;
    font-size: 1.1rem;
    color: var(--accent-text);
  }

  [role='alert'] {
    margin-bottom: 0.8rem;
    font-size: 1.2rem;
    color: var(--wrong-text);
  }

  .note {
    margin-top: 0.4rem;
    color: var(--text-soft);
  }

  .scores {
    position: relative;
    height: 28rem;
    margin-bottom: 1rem;
    container: screen / size;
  }

  @media (width < 46rem) {
    .scores {
      height: 42rem;
    }
  }
</style>

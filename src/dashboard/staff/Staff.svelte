<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { untrack } from 'svelte';
  import type { ActorRefFrom } from 'xstate';
  import type { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
  import { LANGUAGE_NAMES, provideLanguage } from '../../locales/language.ts';
  import { RESULTS_CSV_PATH, type KioskStatus } from '../../protocol/staff.ts';
  import type { ScoredGame } from '../../scores/scoreboard.ts';
  import ScoreBrowser from '../../scores/ScoreBrowser.svelte';
  import Button from '../../controls/Button.svelte';
  import Choices from '../../controls/Choices.svelte';
  import { touchArea } from '../../input/tap.ts';
  import { observe } from '../../actors/observe.ts';
  import type { DashboardClient } from '../client.ts';
  import { dashboardMessages } from '../messages.ts';
  import type { PageRequest } from '../request.ts';
  import Kiosks from './Kiosks.svelte';
  import './staff.css';
  import Usage from './Usage.svelte';

  interface Props extends Pick<PageRequest, 'language' | 'problem'> {
    leaderboard: ActorRefFrom<typeof leaderboardMachine>;
    games: readonly ScoredGame[];
    client: DashboardClient;
  }

  const { leaderboard, games, language: asked, problem, client }: Props = $props();

  const SECTIONS = ['kiosks', 'usage', 'scores'] as const;
  type Section = (typeof SECTIONS)[number];

  let language = $state(untrack(() => asked));
  let section: Section = $state('kiosks');
  let chosenKiosk = $state('');
  let reading = $state(readKiosks());

  const observed = observe(untrack(() => leaderboard));
  const say = $derived(dashboardMessages[language]);
  const otherLanguage = $derived(language === 'en' ? 'zh' : 'en');

  provideLanguage(() => language);

  $effect.pre(() => {
    document.documentElement.lang = LANGUAGE_NAMES[language].tag;
    document.title = say.dashboard;
  });

  async function readKiosks(): Promise<{ kiosks: KioskStatus[]; readAt: number }> {
    return { kiosks: await client.readKiosks(), readAt: Date.now() };
  }

  function show(wanted: Section): void {
    section = wanted;
    if (wanted !== 'scores') reading = readKiosks();
    else leaderboard.send({ type: 'period.pick', period: observed.current.context.period });
  }
</script>

<header>
  <h1>{say.dashboard}</h1>
  <nav>
    <Choices
      label={say.section}
      values={SECTIONS}
      selected={section}
      name={(one: Section) => say.sections[one]}
      onselect={show}
    />
  </nav>
  <div class="tools">
    <a href={client.addressOf('.', { lang: language })}>{say.wallDisplay}</a>
    <Button
      icon={RefreshCw}
      iconOnly
      label={say.refresh}
      onpress={() => {
        show(section);
      }}
    />
    <Button
      label={LANGUAGE_NAMES[otherLanguage].label}
      lang={LANGUAGE_NAMES[otherLanguage].tag}
      onpress={() => (language = otherLanguage)}
    />
  </div>
</header>

<main {@attach touchArea}>
  {#if problem}<p role="alert">{problem[language]}</p>{/if}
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
    <a href={client.addressOf(RESULTS_CSV_PATH)}>{say.exportResults}</a>
  {:else}
    {#await reading}
      <p>{say.loading}</p>
    {:then { kiosks, readAt }}
      {#if section === 'kiosks'}
        <Kiosks {kiosks} {readAt} />
      {:else}
        <Usage {client} {kiosks} bind:chosen={chosenKiosk} />
      {/if}
    {:catch}
      <p role="alert">{say.unreachable}</p>
    {/await}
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
    flex: 0 1 24rem;
  }

  .tools {
    gap: 0.6rem;
    margin-left: auto;
  }

  a {
    display: inline-block;
    padding: 0.6rem 0.6rem 0.6rem 0;
    font-size: 1.1rem;
    color: var(--accent-light);
  }

  [role='alert'] {
    margin-bottom: 0.8rem;
    font-size: 1.2rem;
    color: var(--wrong-light);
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

<!-- @component What covers the board: a pause, a question, or an adaptive run's summary. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { spanOf } from '../../../machines/games/memory-grid/adaptive.ts';
  import type {
    MemoryGridEvent,
    MemoryGridSnapshot,
  } from '../../../machines/games/memory-grid/chart.ts';
  import { otherMode } from '../../../machines/games/memory-grid/rules.ts';
  import { isOnLastPause, whyUnranked } from '../../../machines/games/memory-grid/scoring.ts';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { useLanguage } from '../../locales/language.ts';
  import { withCommon } from '../../locales/messages.ts';
  import type { GamePartProps } from '../game.ts';
  import { messages } from './messages.ts';
  import RoundsChart from './RoundsChart.svelte';

  const { snapshot, send }: GamePartProps<MemoryGridSnapshot, MemoryGridEvent> = $props();

  const language = useLanguage();
  const say = $derived(withCommon(messages, language()));
  const { mode, hits, result } = $derived(snapshot.context);
  const rankNote = $derived.by(() => {
    const cause = whyUnranked(snapshot.context);
    if (cause) return say.unrankedBecause[cause];
    return isOnLastPause(snapshot.context) ? say.lastPause : undefined;
  });

  /** What ending the run costs. An adaptive run that is cut short loses its rank as well. */
  function withRankCost(cost: string): string {
    return hits.length > 0 && !result ? say.withRankLost(cost) : cost;
  }

  function resume(): void {
    send({ type: 'resume' });
  }
</script>

{#if snapshot.hasTag('askingToResume')}
  <Dialog title={say.paused} detail={rankNote}>
    <Button primary icon={Play} label={say.resume} key="P" onpress={resume} />
  </Dialog>
{:else if snapshot.hasTag('askingToRestart')}
  <Dialog
    title={say.confirmRestart}
    detail={mode === 'classic' ? say.restartCost : withRankCost(say.restartRounds)}
  >
    <Button primary icon={Play} label={say.keepGoing} onpress={resume} />
    <Button
      icon={RotateCcw}
      label={say.restart}
      key="R"
      onpress={() => send({ type: 'restart' })}
    />
  </Dialog>
{:else if snapshot.hasTag('askingToSwitch')}
  <Dialog title={say.confirmSwitch[otherMode(mode)]} detail={withRankCost(say.switchCost)}>
    <Button primary icon={Play} label={say.keepGoing} onpress={resume} />
    <Button
      icon={ArrowLeftRight}
      label={say.switchMode}
      onpress={() => send({ type: 'mode.confirm' })}
    />
  </Dialog>
{:else if snapshot.hasTag('showingSummary')}
  {const span = $derived(spanOf(hits))}
  <Dialog wide title={say.yourSpan(span)} detail={say.spanMeans}>
    <RoundsChart {hits} {span} />
  </Dialog>
{/if}

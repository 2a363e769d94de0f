<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { spanOf } from '../../../machines/games/memory-grid/adaptive.ts';
  import {
    memoryGridPhase,
    type MemoryGridEvent,
    type MemoryGridSnapshot,
  } from '../../../machines/games/memory-grid/chart.ts';
  import { revealMs } from '../../../machines/games/memory-grid/context.ts';
  import {
    MODES,
    isFairRun,
    otherMode,
    type MemoryGridMode,
  } from '../../../machines/games/memory-grid/rules.ts';
  import Board from '../../board/Board.svelte';
  import { cellNames } from '../../board/cell-name.ts';
  import { Viewport } from '../../board/viewport.svelte.ts';
  import ZoomButtons from '../../board/ZoomButtons.svelte';
  import { useLanguage } from '../../locales/language.ts';
  import { withCommon } from '../../locales/messages.ts';
  import { deferred } from '../../input/answer.svelte.ts';
  import Banner from '../../controls/Banner.svelte';
  import Button from '../../controls/Button.svelte';
  import ButtonRow from '../../controls/ButtonRow.svelte';
  import Choices from '../../controls/Choices.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import GameLayout from '../../controls/GameLayout.svelte';
  import { gameKey } from '../../input/keys.ts';
  import { onChange } from '../../actors/on-change.svelte.ts';
  import Stat from '../../controls/Stat.svelte';
  import type { GameViewProps } from '../game.ts';
  import Countdown from './Countdown.svelte';
  import { messages } from './messages.ts';
  import { createPainter } from './painter.ts';
  import { promptFor } from './prompt.ts';
  import RoundsChart from './RoundsChart.svelte';
  import RoundStat from './RoundStat.svelte';
  import { sceneOf, shapeOf } from './scene.ts';

  const {
    snapshot: latest,
    send,
    toolbar,
    aside,
    scoreStatus,
    standing,
  }: GameViewProps<MemoryGridSnapshot, MemoryGridEvent> = $props();

  const language = useLanguage();
  const say = $derived(withCommon(messages, language()));

  // The board and the figures show the latest snapshot. The words and buttons follow.
  const followed = deferred(() => latest);
  const snapshot = $derived(followed.current);
  const latestPhase = $derived(memoryGridPhase(latest));
  const phase = $derived(memoryGridPhase(snapshot));
  const { mode, run, hits, round, deals, rankable, result } = $derived(snapshot.context);
  const { size } = $derived(latest.context.round);
  const isSummary = $derived(snapshot.matches('summary'));
  const isCovered = $derived(phase === 'paused' || isSummary);
  const scene = $derived(sceneOf(isCovered ? 'paused' : latestPhase, latest.context.round, phase));
  const isRanked = $derived(result?.ranked ?? (rankable && isFairRun(run)));

  const viewport = new Viewport(() => shapeOf(size));
  const painter = createPainter();

  const announcement = deferred(() => {
    const kind = phase === 'reveal' ? 'lit' : 'answer';
    const shown = scene.tiles.flatMap((tile, cell) => (tile === kind ? cell : []));
    return shown.length > 0
      ? `${say.tiles[kind]}: ${cellNames({ width: size }, shown, language())}.`
      : '';
  });

  // A pattern, and the answer to one, show whole.
  onChange(
    () => [deals, round.miss ?? -1],
    () => viewport.showWhole(),
  );

  function sends(
    type: Exclude<MemoryGridEvent['type'], 'tile.tap' | 'mode.choose' | 'pace'>,
  ): () => void {
    return () => {
      send({ type });
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = gameKey(event);
    if (key === 'r') send({ type: 'restart' });
    if (key === 'enter') send({ type: 'retry' });
    if (key === 'p' || key === 'escape') send({ type: phase === 'paused' ? 'resume' : 'pause' });
  }
</script>

<svelte:window {onkeydown} />

<GameLayout
  game="memory-grid"
  phase={latestPhase}
  title={say.title}
  subtitle={[say.shape(size, round.pattern.length), ...(isRanked ? [] : [say.unranked])].join(
    ' · ',
  )}
  prompt={promptFor(phase, snapshot.context, language())}
  announcement={announcement.current}
  {toolbar}
  {aside}
  badge={scoreStatus}
  footer={phase === 'gameover' ? standing : undefined}
>
  {#snippet stats()}
    {const { run, best, bestSpan } = $derived(latest.context)}
    {#if mode === 'classic'}
      <Stat name="level" label={say.level} value={run.level} />
      <Stat name="score" label={say.score} value={run.score} />
      <Stat name="best" label={say.best} value={best} />
    {:else}
      <RoundStat label={say.round} round={run.level} />
      <Stat name="best" label={say.best} value={bestSpan} />
    {/if}
  {/snippet}

  <Board
    label={say.title}
    {viewport}
    {painter}
    {scene}
    cells={scene.tiles.map((cell) => ({ cell, label: say.tiles[cell] }))}
    covered={isCovered}
    round="{deals} {phase}"
    ontap={(tile) => {
      send({ type: 'tile.tap', tile });
    }}
  >
    {#if phase === 'reveal'}
      {#key deals}<Countdown ms={revealMs(snapshot.context)} />{/key}
    {:else if phase === 'correct'}
      <Banner text={say.correct} />
    {/if}
  </Board>

  {#if snapshot.matches({ paused: 'waiting' })}
    <Dialog title={say.paused}>
      <Button primary icon={Play} label={say.resume} key="P" onpress={sends('resume')} />
    </Dialog>
  {:else if snapshot.matches({ paused: 'confirming' })}
    <Dialog
      title={say.confirmRestart}
      detail={mode === 'classic' ? say.restartCost : say.restartRounds}
    >
      <Button primary icon={Play} label={say.keepGoing} onpress={sends('resume')} />
      <Button icon={RotateCcw} label={say.restart} key="R" onpress={sends('restart')} />
    </Dialog>
  {:else if snapshot.matches({ paused: 'switching' })}
    <Dialog title={say.confirmSwitch[otherMode(mode)]} detail={say.switchCost}>
      <Button primary icon={Play} label={say.keepGoing} onpress={sends('resume')} />
      <Button icon={ArrowLeftRight} label={say.switchMode} onpress={sends('mode.confirm')} />
    </Dialog>
  {:else if isSummary}
    {const span = $derived(spanOf(hits))}
    <Dialog wide title={say.yourSpan(span)} detail={say.spanMeans}>
      <RoundsChart {hits} {span} />
    </Dialog>
  {/if}

  {#snippet actions()}
    {#if isSummary}
      <Button primary icon={RotateCcw} label={say.playAgain} key="R" onpress={sends('restart')} />
    {:else if phase === 'gameover'}
      <Button primary icon={Repeat} label={say.retry} key="Enter" onpress={sends('retry')} />
      <Button icon={RotateCcw} label={say.restart} key="R" onpress={sends('restart')} />
    {:else}
      <ButtonRow>
        <Button
          icon={Pause}
          label={say.pause}
          key="P"
          disabled={phase === 'paused'}
          onpress={sends('pause')}
        />
        <ZoomButtons {viewport} disabled={phase !== 'input'} />
      </ButtonRow>
      <Button
        icon={RotateCcw}
        label={say.restart}
        key="R"
        disabled={!snapshot.can({ type: 'restart.ask' })}
        onpress={sends('restart.ask')}
      />
    {/if}
  {/snippet}

  {#snippet tools()}
    <Choices
      label={say.mode}
      values={MODES}
      name={(one: MemoryGridMode) => say.modes[one]}
      selected={mode}
      onselect={(chosen) => {
        send({ type: 'mode.choose', mode: chosen });
      }}
    />
  {/snippet}
</GameLayout>

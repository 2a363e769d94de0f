<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Repeat from '@lucide/svelte/icons/repeat';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import {
    memoryGridPhase,
    type MemoryGridEvent,
    type MemoryGridSnapshot,
  } from '../../../machines/games/memory-grid/chart.ts';
  import { hasEarned, revealMs } from '../../../machines/games/memory-grid/context.ts';
  import { whyUnranked } from '../../../machines/games/memory-grid/scoring.ts';
  import Board from '../../board/Board.svelte';
  import { cellsAre } from '../../board/cells.ts';
  import { backdropOf } from '../../board/geometry.ts';
  import { Viewport } from '../../board/viewport.svelte.ts';
  import ZoomButtons from '../../board/ZoomButtons.svelte';
  import Banner from '../../controls/Banner.svelte';
  import Button from '../../controls/Button.svelte';
  import ButtonRow from '../../controls/ButtonRow.svelte';
  import GameLayout from '../../controls/GameLayout.svelte';
  import Stat from '../../controls/Stat.svelte';
  import { onChange } from '../../input/answer.svelte.ts';
  import { useShortcuts } from '../../input/game-keys.svelte.ts';
  import { useSay } from '../../locales/context.ts';
  import type { Key } from './keys.ts';
  import type { GameViewProps } from '../game.ts';
  import Caption from './Caption.svelte';
  import Countdown from './Countdown.svelte';
  import CountIn from './CountIn.svelte';
  import Dialogs from './Dialogs.svelte';
  import Modes from './Modes.svelte';
  import { createPainter } from './painter.ts';
  import Place from './Place.svelte';
  import { captionFor, promptFor, tileNamesIn } from './prompt.ts';
  import RoundStat from './RoundStat.svelte';
  import { sceneOf, shapeOf } from './scene.ts';

  const {
    snapshot,
    send,
    toolbar,
    aside,
    scoreStatus,
    standing,
    comparison,
  }: GameViewProps<MemoryGridSnapshot, MemoryGridEvent> = $props();

  const say = useSay<Key>();

  const phase = $derived(memoryGridPhase(snapshot));
  const { mode, run, round, deals, best, bestSpan, result } = $derived(snapshot.context);
  const { size } = $derived(round);
  const isCovered = $derived(snapshot.hasTag('covered'));
  const scene = $derived(sceneOf(isCovered ? 'paused' : phase, round));
  const { wash } = $derived(scene);
  const isRanked = $derived(whyUnranked(snapshot.context) === null);
  // The last run may have ended unseen: by a restart, a change of mode or a reload. Only a restored
  // run has a result before its first deal.
  const showsPlace = $derived(
    snapshot.hasTag('over') || !hasEarned(snapshot.context) || (result !== null && deals === 0),
  );

  const viewport = new Viewport(() => shapeOf(size));
  const painter = createPainter();

  const tileNames = $derived(tileNamesIn(say));

  const announcement = $derived.by(() => {
    const kind = snapshot.hasTag('showingPattern') ? 'lit' : 'answer';
    const shown = scene.tiles.flatMap((tile, cell) => (tile === kind ? cell : []));
    return shown.length > 0
      ? cellsAre(say(`memory-grid.tiles.${kind}`), { width: size }, shown, say)
      : '';
  });

  // Zooms out for each new pattern, and for the answer after a miss.
  onChange(
    () => [deals, round.miss ?? -1],
    () => viewport.showWhole(),
  );

  function sends(
    type: Exclude<
      MemoryGridEvent['type'],
      'tile.tap' | 'mode.choose' | 'pace' | 'watch' | 'speech'
    >,
  ): () => void {
    return () => {
      send({ type });
    };
  }

  function togglePause(): void {
    send({ type: snapshot.hasTag('paused') ? 'resume' : 'pause' });
  }

  function goOn(): void {
    send({ type: snapshot.hasTag('countingIn') ? 'countIn.skip' : 'retry' });
  }

  useShortcuts({
    r: sends('restart'),
    enter: goOn,
    ' ': sends('countIn.skip'),
    p: togglePause,
    escape: togglePause,
  });
</script>

{#snippet place()}
  <Place isOver={snapshot.hasTag('over')} isChoosing={snapshot.hasTag('takingTaps')}>
    {@render standing?.()}
  </Place>
{/snippet}

<GameLayout
  game="memory-grid"
  {snapshot}
  {phase}
  title={say('menu.title.memory-grid')}
  subtitle={[
    say('memory-grid.shape', { size, lit: round.pattern.length }),
    ...(isRanked ? [] : [say('common.unranked')]),
  ].join(' · ')}
  prompt={promptFor(phase, snapshot.context, say)}
  {announcement}
  isVital={snapshot.hasTag('showingPattern')}
  guide={say('memory-grid.guide')}
  {toolbar}
  {aside}
  badge={scoreStatus}
  science={snapshot.hasTag('over') ? say('memory-grid.science') : undefined}
  footer={showsPlace ? place : undefined}
>
  {#snippet stats()}
    {#if mode === 'classic'}
      <Stat name="level" label={say('memory-grid.level')} value={run.level} spoken />
      <Stat name="score" label={say('memory-grid.score')} value={run.score} />
      <Stat name="best" label={say('common.best')} value={best} />
    {:else}
      <RoundStat label={say('memory-grid.round')} round={run.level} />
      <Stat name="best" label={say('common.best')} value={bestSpan} />
    {/if}
  {/snippet}

  <Caption
    content={captionFor(phase, snapshot.context, say)}
    boardTop={backdropOf(viewport.geometry).y}
  >
    <Board
      label={say('menu.title.memory-grid')}
      {viewport}
      {painter}
      {scene}
      slowParts={{ wash }}
      cells={scene.tiles.map((cell) => ({ cell, label: tileNames[cell] }))}
      lit={scene.tiles.flatMap((tile, cell) => (tile === 'lit' ? cell : []))}
      covered={isCovered}
      round="{deals} {phase}"
      ontap={(tile) => {
        send({ type: 'tile.tap', tile });
      }}
    >
      {#if snapshot.hasTag('showingPattern')}
        {#key deals}<Countdown ms={revealMs(snapshot.context)} />{/key}
      {:else if snapshot.hasTag('solved')}
        <Banner text={say('memory-grid.correct')} />
      {/if}
    </Board>
    {#if snapshot.hasTag('countingIn')}
      {#key mode}<CountIn onskip={sends('countIn.skip')} />{/key}
    {/if}
  </Caption>

  {#snippet dialog(snapshot: MemoryGridSnapshot)}<Dialogs
      {snapshot}
      {send}
      {comparison}
    />{/snippet}

  {#snippet actions(snapshot: MemoryGridSnapshot)}
    {#if snapshot.hasTag('showingSummary')}
      <Button
        primary
        icon={RotateCcw}
        label={say('memory-grid.playAgain')}
        key="R"
        onpress={sends('restart')}
      />
    {:else if snapshot.hasTag('over')}
      <Button
        primary
        icon={Repeat}
        label={say('memory-grid.retry')}
        key="Enter"
        onpress={sends('retry')}
      />
      <Button
        icon={RotateCcw}
        label={say('memory-grid.restart')}
        key="R"
        onpress={sends('restart')}
      />
    {:else}
      <ButtonRow>
        <Button
          icon={Pause}
          label={say('common.pause')}
          key="P"
          disabled={snapshot.hasTag('paused')}
          onpress={sends('pause')}
        />
        <ZoomButtons {viewport} disabled={!snapshot.hasTag('takingTaps')} />
      </ButtonRow>
      <Button
        icon={RotateCcw}
        label={say('memory-grid.restart')}
        key="R"
        disabled={snapshot.hasTag('countingIn') || !snapshot.can({ type: 'restart.ask' })}
        onpress={sends('restart.ask')}
      />
    {/if}
  {/snippet}

  {#snippet tools()}
    <Modes
      selected={mode}
      onselect={(chosen) => {
        send({ type: 'mode.choose', mode: chosen });
      }}
    />
  {/snippet}
</GameLayout>

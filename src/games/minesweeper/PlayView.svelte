<script lang="ts">
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { minesLeft } from '../../../machines/games/minesweeper/board.ts';
  import {
    minesweeperPhase,
    type MinesweeperEvent,
    type MinesweeperSnapshot,
    type Move,
  } from '../../../machines/games/minesweeper/chart.ts';
  import { isRanked, modeOf } from '../../../machines/games/minesweeper/context.ts';
  import type { HintSnapshot } from '../../../machines/games/minesweeper/hint/chart.ts';
  import { presetOf, type BoardSize } from '../../../machines/games/minesweeper/sizes.ts';
  import { Viewport } from '../../board/viewport.svelte.ts';
  import ZoomButtons from '../../board/ZoomButtons.svelte';
  import { useLanguage } from '../../locales/language.ts';
  import { withCommon } from '../../locales/messages.ts';
  import { deferred } from '../../input/answer.svelte.ts';
  import Banner from '../../controls/Banner.svelte';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import GameLayout from '../../controls/GameLayout.svelte';
  import { gameKey } from '../../input/keys.ts';
  import { observeChild } from '../../actors/observe-child.svelte.ts';
  import { onChange } from '../../actors/on-change.svelte.ts';
  import Stat from '../../controls/Stat.svelte';
  import type { GameViewProps } from '../game.ts';
  import Actions from './Actions.svelte';
  import CustomChooser from './CustomChooser.svelte';
  import { moveWith, otherTool } from './input.ts';
  import { announcementOf } from './announce.ts';
  import { messages } from './messages.ts';
  import Minefield from './Minefield.svelte';
  import PresetChooser from './PresetChooser.svelte';
  import { promptFor } from './prompt.ts';
  import { sceneOf, shapeOf } from './scene.ts';
  import { hintTeaching } from './teaching/hint.ts';
  import { verdictNotes } from './teaching/marks.ts';
  import { teachingMessages } from './teaching/messages.ts';
  import Timer from './Timer.svelte';

  const {
    snapshot: latest,
    send,
    now,
    toolbar,
    aside,
    scoreStatus,
    standing,
  }: GameViewProps<MinesweeperSnapshot, MinesweeperEvent> = $props();

  const language = useLanguage();
  const say = $derived(withCommon(messages, language()));

  // The board and the figures show the latest snapshot. The words and buttons follow.
  const followed = deferred(() => latest);
  const snapshot = $derived(followed.current);
  const latestPhase = $derived(minesweeperPhase(latest));
  const { board, lastCell, stopwatch } = $derived(latest.context);
  const phase = $derived(minesweeperPhase(snapshot));
  const { options, tool, bests, gamesPlayed, verdict, chosenMode } = $derived(snapshot.context);
  const { width, height } = $derived(board);

  const viewport = new Viewport(() => shapeOf({ width, height }));
  const hint = observeChild<HintSnapshot>(() => snapshot.children.hint);

  const isOver = $derived(phase === 'won' || phase === 'lost');
  const covered = $derived(phase === 'paused' || phase === 'choosing');
  const teaching = $derived(
    phase === 'playing' && hint.current
      ? hintTeaching(hint.current, { board, tool }, teachingMessages[language()])
      : undefined,
  );
  const notes = $derived(
    phase === 'lost' && verdict ? verdictNotes(board, verdict) : teaching?.notes,
  );
  const scene = $derived(sceneOf(latestPhase, board, lastCell, notes));
  const announcement = deferred(() => announcementOf(scene, board, language()));
  const prompt = $derived(teaching?.prompt ?? promptFor(snapshot, language(), viewport.zooms));
  const subtitle = $derived.by(() => {
    const preset = presetOf(board);
    const standing = isRanked(snapshot.context) ? say.modes[modeOf(options)] : say.unranked;
    return `${preset ? say.presets[preset] : `${width}×${height}`} · ${standing}`;
  });

  // A board starts whole on the screen, and ends that way for study.
  onChange(
    () => [gamesPlayed, isOver],
    () => {
      viewport.showWhole();
    },
  );

  function sends(event: MinesweeperEvent): () => void {
    return () => {
      send(event);
    };
  }

  function holdMove(cell: number): Move {
    return moveWith(otherTool(tool), board, cell);
  }

  function choose(size: BoardSize): void {
    send({ type: 'size.choose', size });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = gameKey(event);
    if (key === 'r') send({ type: 'restart' });
    if (key === 'h') send({ type: 'hint' });
    if (key === 'escape') send({ type: 'size.cancel' });
    if (key === 'p' || key === 'escape') send({ type: phase === 'paused' ? 'resume' : 'pause' });
    if (key === '+' || key === '=') viewport.zoom(1);
    if (key === '-') viewport.zoom(-1);
  }
</script>

<svelte:window {onkeydown} />

<GameLayout
  game="minesweeper"
  phase={latestPhase}
  title={say.title}
  {subtitle}
  {prompt}
  announcement={announcement.current}
  {toolbar}
  {aside}
  badge={isOver ? scoreStatus : undefined}
  footer={phase === 'won' ? standing : undefined}
>
  {#snippet stats()}
    <Stat name="mines" label={say.mines} value={minesLeft(board)} />
    <Timer label={say.time} {stopwatch} {now} />
  {/snippet}

  <Minefield
    {viewport}
    {scene}
    {covered}
    round={gamesPlayed}
    ontap={(cell) => {
      send(moveWith(tool, board, cell));
    }}
    canHold={(cell: number) => board.cells[cell] !== 'blank' && latest.can(holdMove(cell))}
    onhold={(cell) => {
      send(holdMove(cell));
    }}
    onflag={(cell) => {
      send({ type: 'cell.flag', cell });
    }}
  >
    {#if phase === 'won'}<Banner text={prompt.headline} />{/if}
  </Minefield>

  {#if phase === 'paused'}
    <Dialog title={say.paused}>
      <Button primary icon={Play} label={say.resume} key="P" onpress={sends({ type: 'resume' })} />
      <Button icon={RotateCcw} label={say.newGame} key="R" onpress={sends({ type: 'restart' })} />
    </Dialog>
  {:else if snapshot.matches({ choosing: 'preset' })}
    <PresetChooser
      current={board}
      mode={chosenMode}
      relaxed={snapshot.context.relaxed}
      {bests}
      onmode={(mode) => {
        send({ type: 'mode.select', mode });
      }}
      onchoose={choose}
      oncustom={sends({ type: 'size.customise' })}
      oncancel={sends({ type: 'size.cancel' })}
    />
  {:else if snapshot.matches({ choosing: 'custom' })}
    <CustomChooser current={board} onchoose={choose} oncancel={sends({ type: 'size.cancel' })} />
  {/if}

  {#snippet actions()}<Actions {snapshot} {send} />{/snippet}

  {#snippet tools()}
    {#if phase === 'ready' || phase === 'choosing' || isOver}
      <Button
        icon={Grid3x3}
        label={say.board}
        disabled={!snapshot.can({ type: 'size.browse' })}
        onpress={sends({ type: 'size.browse' })}
      />
    {:else}
      <Button
        icon={Pause}
        label={say.pause}
        key="P"
        disabled={phase !== 'playing'}
        onpress={sends({ type: 'pause' })}
      />
    {/if}
    <ZoomButtons {viewport} disabled={covered} />
  {/snippet}
</GameLayout>

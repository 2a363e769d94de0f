<script lang="ts">
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import Pause from '@lucide/svelte/icons/pause';
  import { minesLeft } from '../../../machines/games/minesweeper/board.ts';
  import {
    minesweeperPhase,
    type MinesweeperEvent,
    type MinesweeperSnapshot,
    type Move,
  } from '../../../machines/games/minesweeper/chart.ts';
  import { isRanked, modeOf } from '../../../machines/games/minesweeper/context.ts';
  import type { HintSnapshot } from '../../../machines/games/minesweeper/hint/chart.ts';
  import { presetOf } from '../../../machines/games/minesweeper/sizes.ts';
  import { Viewport } from '../../board/viewport.svelte.ts';
  import ZoomButtons from '../../board/ZoomButtons.svelte';
  import { useLanguage } from '../../locales/language.ts';
  import { withCommon } from '../../locales/messages.ts';
  import { onChange } from '../../input/answer.svelte.ts';
  import Banner from '../../controls/Banner.svelte';
  import Button from '../../controls/Button.svelte';
  import GameLayout from '../../controls/GameLayout.svelte';
  import { useShortcuts } from '../../input/game-keys.svelte.ts';
  import { observeChild } from '../../actors/observe-child.svelte.ts';
  import Stat from '../../controls/Stat.svelte';
  import type { GameViewProps } from '../game.ts';
  import Actions from './Actions.svelte';
  import Dialogs from './Dialogs.svelte';
  import { moveWith, otherTool } from './input.ts';
  import { announcementOf } from './spoken.ts';
  import { messages } from './messages.ts';
  import Minefield from './Minefield.svelte';
  import { promptFor } from './prompt.ts';
  import { sceneOf, shapeOf } from './scene.ts';
  import { hintTeaching } from './teaching/hint.ts';
  import { verdictNotes } from './teaching/marks.ts';
  import { teachingMessages } from './teaching/messages.ts';
  import Timer from '../../controls/Timer.svelte';

  const {
    snapshot,
    send,
    now,
    toolbar,
    aside,
    scoreStatus,
    standing,
  }: GameViewProps<MinesweeperSnapshot, MinesweeperEvent> = $props();

  const language = useLanguage();
  const say = $derived(withCommon(messages, language()));

  const phase = $derived(minesweeperPhase(snapshot));
  const { board, lastCell, stopwatch, options, tool, gamesPlayed, verdict } = $derived(
    snapshot.context,
  );
  const { width, height } = $derived(board);

  const viewport = new Viewport(() => shapeOf({ width, height }));
  const hint = observeChild<HintSnapshot>(() => snapshot.children.hint);

  const isOver = $derived(snapshot.hasTag('over'));
  const covered = $derived(snapshot.hasTag('covered'));
  const teaching = $derived(
    snapshot.hasTag('playing') && hint.current
      ? hintTeaching(hint.current, { board, tool }, teachingMessages[language()])
      : undefined,
  );
  const notes = $derived(
    snapshot.hasTag('lost') && verdict ? verdictNotes(board, verdict) : teaching?.notes,
  );
  const scene = $derived(sceneOf(phase, board, lastCell, notes));
  const prompt = $derived(teaching?.prompt ?? promptFor(snapshot, language(), viewport.zooms));
  const subtitle = $derived.by(() => {
    const preset = presetOf(board);
    const standing = isRanked(snapshot.context) ? say.modes[modeOf(options)] : say.unranked;
    return `${preset ? say.presets[preset] : `${width}×${height}`} · ${standing}`;
  });

  // Zooms out for each new game, and at its end, so that the whole board can be studied.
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

  function togglePause(): void {
    send({ type: snapshot.hasTag('paused') ? 'resume' : 'pause' });
  }

  useShortcuts({
    r: sends({ type: 'restart' }),
    h: sends({ type: 'hint' }),
    p: togglePause,
    escape: () =>
      snapshot.can({ type: 'size.cancel' }) ? send({ type: 'size.cancel' }) : togglePause(),
    '+': () => viewport.zoom(1),
    '=': () => viewport.zoom(1),
    '-': () => viewport.zoom(-1),
  });
</script>

<GameLayout
  game="minesweeper"
  {snapshot}
  {phase}
  title={say.title}
  {subtitle}
  {prompt}
  announcement={announcementOf(scene, board, language())}
  {toolbar}
  {aside}
  badge={isOver ? scoreStatus : undefined}
  footer={snapshot.hasTag('won') ? standing : undefined}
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
    canHold={(cell: number) => board.cells[cell] !== 'blank' && snapshot.can(holdMove(cell))}
    onhold={(cell) => {
      send(holdMove(cell));
    }}
    onflag={(cell) => {
      send({ type: 'cell.flag', cell });
    }}
  >
    {#if snapshot.hasTag('won')}<Banner text={prompt.headline} />{/if}
  </Minefield>

  {#snippet dialog(snapshot: MinesweeperSnapshot)}<Dialogs {snapshot} {send} />{/snippet}

  {#snippet actions(snapshot: MinesweeperSnapshot)}<Actions {snapshot} {send} />{/snippet}

  {#snippet tools(snapshot: MinesweeperSnapshot)}
    {#if snapshot.hasTag('betweenGames')}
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
        disabled={!snapshot.hasTag('playing')}
        onpress={sends({ type: 'pause' })}
      />
    {/if}
    <ZoomButtons {viewport} disabled={covered} />
  {/snippet}
</GameLayout>

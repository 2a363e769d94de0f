<!-- @component The board that every game plays on: a canvas, the cell grid over it, and the pointers on both. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { CellFacts } from './cells.ts';
  import type { Painter } from './paint.ts';
  import type { Viewport } from './viewport.svelte.ts';

  export interface BoardProps<Scene> {
    label: string;
    viewport: Viewport;
    painter: Painter<Scene>;
    scene: Scene;
    /** Fields of the scene that are slow to draw. After a tap, they change just after its frame. */
    slowParts?: Partial<Scene>;
    cells: readonly CellFacts[];
    /** Cells that are being shown. While speech is on, their tones play in turn. */
    lit?: readonly number[];
    /** Whether a dialog lies over the board. */
    covered: boolean;
    /** Changes with each new round or game. Fingers that were down then no longer count. */
    round: number | string;
    /** A tap, a left click, Space or Enter. */
    ontap: (cell: number) => void;
    canHold?: (cell: number) => boolean;
    /**
     * Whether a second `onhold` would undo the first, as with a flag. Such a hold acts at the hold
     * time, and is undone if it turns into a drag or a pinch. Any other acts only on the lift.
     */
    canUndoHold?: (cell: number) => boolean;
    onhold?: (cell: number) => void;
    /** A right click, or F. */
    onflag?: (cell: number) => void;
    /** A click of the middle button, or of the left and right together. */
    onmiddle?: (cell: number) => void;
    /** Shown over the board's backdrop. */
    children?: Snippet;
  }
</script>

<script lang="ts" generics="Scene">
  import { onMount, untrack } from 'svelte';
  import { createActor } from 'xstate';
  import { gestureMachine } from '../../machines/input/gesture/chart.ts';
  import {
    aimedCell,
    withRole,
    type Surface,
    type Touch,
  } from '../../machines/input/gesture/contacts.ts';
  import { onChange, useAnswerFirst } from '../input/answer.svelte.ts';
  import { useGameKeys } from '../input/game-keys.svelte.ts';
  import { usePad } from '../input/pad.ts';
  import { useInspector } from '../actors/inspector.ts';
  import { useLook } from '../theme/look.ts';
  import { observe } from '../actors/observe.ts';
  import BoardCanvas from './BoardCanvas.svelte';
  import CellGrid from './CellGrid.svelte';
  import { cellAt, centreOf, backdropOf, rectOf } from './geometry.ts';
  import HoldRing from './HoldRing.svelte';
  import PadCursor from './PadCursor.svelte';
  import PanButtons from './PanButtons.svelte';
  import { pointers } from '../input/pointers.ts';
  import { holdMsAt, surfaceFor } from './surface.ts';
  import { toneOf, tuneOf, useTones } from './tones.ts';

  /** The select key is sent to the gesture chart as a finger. No real pointer has this id. */
  const KEY_ID = -2;

  const props: BoardProps<Scene> = $props();
  const { viewport, covered, round } = $derived(props);
  const { geometry } = $derived(viewport);

  const look = useLook();
  const answer = useAnswerFirst();
  const tones = useTones();
  const pad = usePad();
  const gestures = createActor(gestureMachine, { inspect: useInspector() });
  const gesture = observe(gestures);
  let cellGrid: { moveCursor: (cell: number) => void } | undefined = $state();
  let hovered: number | null = $state(null);

  const { contacts, surface } = $derived(gesture.current.context);
  const pressed = $derived(contacts.flatMap((contact) => aimedCell(contact, surface) ?? []));
  const holding = answer.deferred(() =>
    gesture.current.hasTag('mayHold') && surface.canHold && pressed.length
      ? withRole(contacts, 'pressing')[0]
      : undefined,
  );
  const slowParts = answer.deferred(() => props.slowParts);
  const scene = $derived(
    slowParts.current ? { ...props.scene, ...slowParts.current } : props.scene,
  );
  const backdrop = $derived(backdropOf(geometry));
  const size = $derived(`${geometry.grid.width}×${geometry.grid.height}`);

  const holdMs = $derived(holdMsAt(look().isRelaxed));
  let keyTouch: Touch | undefined;

  function surfaceAt(cell: number | null): Surface {
    return surfaceFor({
      pitch: geometry.pitch,
      zooms: viewport.zooms,
      isZoomed: viewport.isZoomed,
      isRelaxed: look().isRelaxed,
      hasHolds: props.onhold !== undefined,
      isRace: pad !== undefined,
      canHold: cell !== null && (props.canHold?.(cell) ?? false),
      canUndoHold: cell !== null && (props.canUndoHold?.(cell) ?? false),
    });
  }

  function sound(cell: number): void {
    const [play, { grid }] = [tones(), geometry];
    if (play) answer.after(() => play([toneOf(grid, cell)]));
  }

  function move(cell: number, act: ((cell: number) => void) | undefined): void {
    if (act) sound(cell);
    act?.(cell);
  }

  function holdIfAble(cell: number): boolean {
    const { canHold } = surfaceAt(cell);
    if (canHold) move(cell, props.onhold);
    return canHold;
  }

  /** Where a hold would do something, the gesture chart tells a short press from a long one. */
  function pressKey(cell: number): void {
    // A key cannot turn into a drag, so its hold need not wait for the lift.
    const surface = { ...surfaceAt(cell), holdMode: undefined };
    if (surface.canHold) {
      keyTouch = { id: KEY_ID, at: centreOf(rectOf(geometry, cell)), cell };
      gestures.send({ type: 'pointer.down', touch: keyTouch, surface });
    } else move(cell, props.ontap);
  }

  function keyup({ key }: KeyboardEvent): void {
    if (!keyTouch || (key !== ' ' && key !== 'Enter')) return;
    gestures.send({ type: 'pointer.up', touch: keyTouch });
    keyTouch = undefined;
  }

  useGameKeys().listen({ keyup });

  onMount(() => {
    gestures.on('tap', ({ cell }) => {
      answer.begin();
      answer.after(() => cellGrid?.moveCursor(cell));
      move(cell, props.ontap);
    });
    gestures.on('hold', ({ cell }) => move(cell, props.onhold));
    gestures.on('unhold', ({ cell }) => {
      // Another finger may have changed the tool since.
      if (props.canUndoHold?.(cell)) props.onhold?.(cell);
    });
    gestures.on('transform', ({ transform }) => {
      viewport.transform(transform);
    });
    gestures.start();
    return () => gestures.stop();
  });

  // As one string, so that the tune starts again only for other cells.
  const tune = $derived(tones() && props.lit?.join());
  $effect(() =>
    tune ? untrack(() => tones()?.(tuneOf(geometry.grid, props.lit ?? []))) : undefined,
  );

  onChange(
    () => [round, size, covered],
    () => {
      gestures.send({ type: 'board.changed' });
    },
  );
</script>

<div class="board" inert={covered}>
  <div
    class="view"
    data-board
    {@attach viewport.measure}
    {@attach pointers({
      send: gestures.send.bind(gestures),
      surfaceAt,
      zoom: viewport.zoom.bind(viewport),
      cellAt: (point) => cellAt(geometry, point),
      rightClick: (cell) => props.onflag?.(cell),
      middleClick: (cell) => props.onmiddle?.(cell),
      hover: (cell) => (hovered = cell),
    })}
  >
    <BoardCanvas {geometry} painter={props.painter} {scene} {pressed} {hovered} />
    {#key size}
      <CellGrid
        bind:this={cellGrid}
        {geometry}
        label={props.label}
        cells={props.cells}
        active={!covered}
        {round}
        onselect={(cell) => move(cell, props.ontap)}
        onhold={holdIfAble}
        onarrive={sound}
        onpress={pressKey}
        onflagkey={props.onflag && ((cell: number): void => move(cell, props.onflag))}
        oncursor={(cell) => {
          viewport.reveal(cell);
        }}
      />
    {/key}
    {#if pad}
      <PadCursor {pad} {geometry} active={!covered} onselect={props.ontap} onflag={props.onflag} />
    {/if}
    <div
      class="backdrop"
      style:translate="{backdrop.x}px {backdrop.y}px"
      style:width="{backdrop.width}px"
      style:height="{backdrop.height}px"
    >
      {@render props.children?.()}
    </div>
  </div>
  {#if viewport.isZoomed}<PanButtons {viewport} />{/if}
  <HoldRing at={holding.current?.start.at} ms={holdMs} />
</div>

<style>
  .board,
  .view {
    position: absolute;
    inset: 0;
  }

  .view {
    overflow: clip;
  }

  .backdrop {
    position: absolute;
    left: 0;
    pointer-events: none;
  }
</style>

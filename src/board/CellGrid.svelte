<!-- @component Invisible elements over the drawn cells, for focus, keys and screen readers. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { keyboard } from '../ui/keyboard.svelte.ts';
  import { ARROW_STEPS, gameKey } from '../ui/keys.ts';
  import type { CellFacts } from './cell-facts.ts';
  import { cellInSlot, rectOf, slotOf, type Geometry } from './geometry.ts';

  interface Props {
    label: string;
    geometry: Geometry;
    cells: readonly CellFacts[];
    /** Whether the keys belong to the board, and not to a dialog over it. */
    active: boolean;
    onselect: (cell: number) => void;
    onflagkey?: (cell: number) => void;
    oncursor: (cell: number) => void;
  }

  const { label, geometry, cells, active, onselect, onflagkey, oncursor }: Props = $props();

  /** Cells are laid out at this size once. Zooming and turning only change a transform. */
  const UNIT = 100;

  let element: HTMLElement;

  const width = $derived(geometry.grid.width);
  const height = $derived(geometry.grid.height);
  /** The cell that has, or will take, the focus. */
  let cursor = $state(0);

  const cursorRect = $derived(rectOf(geometry, cursor));
  const transform = $derived.by(() => {
    const { bounds, pitch, turned } = geometry;
    const left = turned ? bounds.x + bounds.width : bounds.x;
    return `translate(${left}px, ${bounds.y}px) rotate(${turned ? 90 : 0}deg) scale(${pitch / UNIT})`;
  });

  export function moveCursor(cell: number): void {
    cursor = cell;
  }

  async function focusCursor(): Promise<void> {
    const grid = element;
    await tick();
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function cellOf(target: EventTarget | null): number | null {
    const index = [...element.querySelectorAll('[role="gridcell"]')].indexOf(target as Element);
    return index < 0 ? null : index;
  }

  function onfocusin({ target }: FocusEvent): void {
    cursor = cellOf(target) ?? cursor;
  }

  /** Assistive technology clicks without a pointer. */
  function selectWithoutPointer({ detail, target }: MouseEvent): void {
    const cell = detail === 0 ? cellOf(target) : null;
    if (cell !== null) onselect(cell);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (element.closest('[inert]')) return;
    const step = ARROW_STEPS[event.key];
    const key = gameKey(event) ?? '';
    const act = new Map([
      [' ', onselect],
      ['enter', onselect],
      ['f', onflagkey],
    ]).get(key);
    if (step) {
      const { x, y } = slotOf(geometry, cursor);
      cursor = cellInSlot(geometry, { x: x + step.x, y: y + step.y }) ?? cursor;
    } else if (!act) return;
    // No key acts on a cursor that the player cannot see. It brings the cursor up instead, except
    // for Enter, which a game may use for something else.
    else if (element.contains(document.activeElement)) act(cursor);
    else if (key === 'enter') return;
    event.preventDefault();
    oncursor(cursor);
    void focusCursor();
  }

  $effect(() => {
    if (active && untrack(() => keyboard.steering)) void focusCursor();
  });
</script>

<svelte:window {onkeydown} />

<div
  bind:this={element}
  role="grid"
  aria-label={label}
  style:transform
  style:--unit="{UNIT}px"
  style:--gap="{(UNIT * geometry.gap) / geometry.pitch}px"
  {onfocusin}
  {@attach (grid) => on(grid, 'click', selectWithoutPointer)}
>
  {#each { length: height }, row (row)}
    <div role="row">
      {#each { length: width }, column (column)}
        {const index = $derived(row * width + column)}
        {const facts = $derived(cells[index])}
        <div
          role="gridcell"
          tabindex={index === cursor ? 0 : -1}
          aria-label={facts?.label}
          data-cell={facts?.cell}
          data-count={facts?.count}
          data-mark={facts?.mark}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<div
  class="cursor"
  style:translate="{cursorRect.x}px {cursorRect.y}px"
  style:width="{cursorRect.width}px"
  style:height="{cursorRect.height}px"
></div>

<style>
  [role='grid'],
  .cursor {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    flex: none;
    width: calc(var(--unit) - var(--gap));
    height: calc(var(--unit) - var(--gap));
    margin: calc(var(--gap) / 2);
  }

  .cursor {
    display: none;
    border-radius: 12%;
    box-shadow:
      0 0 0 0.08rem var(--background),
      0 0 0 0.26rem white;
    pointer-events: none;
  }

  [role='grid']:focus-within + .cursor {
    display: block;
  }
</style>

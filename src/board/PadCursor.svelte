<!-- @component The cursor of a player who shares the keyboard. It shows once they press a key. -->
<script lang="ts">
  import { clamp, type Point } from '../../machines/plane.ts';
  import type { Pad, PadKey } from '../input/pad.ts';
  import FocusRing from './FocusRing.svelte';
  import type { Geometry } from './geometry.ts';

  interface Props {
    pad: Pad;
    geometry: Geometry;
    active: boolean;
    onselect: (cell: number) => void;
    onflag?: (cell: number) => void;
  }

  const { pad, geometry, active, onselect, onflag }: Props = $props();

  const STEPS: Partial<Record<PadKey, Point>> = {
    up: { x: 0, y: -1 },
    down: { x: 0, y: 1 },
    left: { x: -1, y: 0 },
    right: { x: 1, y: 0 },
  };

  const { width, height } = $derived(geometry.grid);
  let wanted: Point | undefined = $state.raw();
  // The next round's board may be smaller.
  const at = $derived(
    wanted && { x: clamp(wanted.x, 0, width - 1), y: clamp(wanted.y, 0, height - 1) },
  );
  const cell = $derived(at && at.y * width + at.x);

  function press(key: PadKey): void {
    if (!active || key === 'leave') return;
    // No key acts on a cursor that its player cannot see.
    if (at && cell !== undefined && key === 'select') onselect(cell);
    if (at && cell !== undefined && key === 'flag') onflag?.(cell);
    const from = at ?? { x: Math.floor(width / 2), y: Math.floor(height / 2) };
    const { x, y } = STEPS[key] ?? { x: 0, y: 0 };
    wanted = { x: from.x + x, y: from.y + y };
  }

  $effect(() => pad.listen(press));
</script>

{#if cell !== undefined}<FocusRing {geometry} first={cell} last={cell} isShown />{/if}

/** Changed cells lose their old faces one after another, outward from the cell that was played. */
import { easeOut, progress } from '../../board/paint.ts';
import type { Face, Scene } from './scene.ts';
import type { Look } from './sprite-cache.ts';

const LIFT_MS = 170;
const MS_PER_CELL = 28;
const MAX_RIPPLE_MS = 520;
/** A lift is a few ready-made pictures. Fewer serve a large flood, whose cells are small. */
const STEPS = { usual: 6, inLargeFlood: 2 };
const LARGE_FLOOD = 300;

export interface Ripples {
  start: (before: Scene, after: Scene, width: number, now: number) => void;
  clear: () => void;
  liftOf: (cell: number, now: number) => Look['lift'];
  isMoving: () => boolean;
}

export function createRipples(): Ripples {
  const lifts = new Map<number, { face: Face; at: number; steps: number }>();
  return {
    start(before, { faces, origin }, width, now) {
      const changes: { cell: number; face: Face; away: number }[] = [];
      let furthest = 1;
      before.faces.forEach((face, cell) => {
        if (face === faces[cell]) return;
        const rows = Math.floor(cell / width) - Math.floor(origin / width);
        const away = Math.sqrt(rows ** 2 + ((cell % width) - (origin % width)) ** 2);
        furthest = Math.max(furthest, away);
        changes.push({ cell, face, away });
      });
      const msPerCell = Math.min(MS_PER_CELL, MAX_RIPPLE_MS / furthest);
      const steps = changes.length > LARGE_FLOOD ? STEPS.inLargeFlood : STEPS.usual;
      for (const { cell, face, away } of changes) {
        lifts.set(cell, { face, at: now + away * msPerCell, steps });
      }
    },
    clear: () => lifts.clear(),
    liftOf(cell, now) {
      const lift = lifts.get(cell);
      if (!lift) return undefined;
      // Rounded up, so that the very first frame answers the tap.
      const step = now < lift.at ? 0 : Math.floor(progress(now, lift.at, LIFT_MS) * lift.steps) + 1;
      if (step <= lift.steps) return { face: lift.face, share: easeOut(step / (lift.steps + 2)) };
      lifts.delete(cell);
      return undefined;
    },
    isMoving: () => lifts.size > 0,
  };
}

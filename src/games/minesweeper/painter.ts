import { distance } from '../../../machines/plane.ts';
import { inset, isInView, rectOf, slotOf, type Geometry } from '../../board/geometry.ts';
import {
  easeOut,
  faded,
  fillRounded,
  outlinePlate,
  paintPlate,
  progress,
  type Frame,
  type Painter,
} from '../../board/paint.ts';
import { palette } from '../../ui/palette.ts';
import { paintCelebration, paintExplosion, paintFlagRing } from './effects.ts';
import type { Face, Scene } from './scene.ts';
import { createSpriteCache, type SpriteSheet } from './sprite-cache.ts';
import { CORNER_SHARE } from './sprites.ts';

const LIFT_MS = 170;
const RIPPLE_MS_PER_CELL = 28;
const MAX_RIPPLE_MS = 520;
const OUT_OF_SPOTLIGHT = 0.4;

/** A cell's old face, shrinking away from over its new one. */
interface Lift {
  face: Face;
  at: number;
}

/** Draws over the cells, and says whether it has more to draw. */
type Effect = (frame: Frame) => boolean;

export function createPainter(): Painter<Scene> {
  const spritesAt = createSpriteCache();
  const lifts = new Map<number, Lift>();
  let effects: Effect[] = [];
  let shown: Scene | undefined;

  function animate(before: Scene, after: Scene, { geometry, now }: Frame): void {
    // A pause, a new game and Keep playing all cut straight to their board.
    const isMove =
      before.mood === 'playing' && after.mood !== 'hidden' && after.faces.some(isTouched);
    if (!isMove) {
      if (before.mood === after.mood && after.mood !== 'playing') return;
      lifts.clear();
      effects = [];
      return;
    }
    for (const [cell, lift] of liftsBetween(before, after, geometry, now)) lifts.set(cell, lift);
    const { origin, mood } = after;
    after.faces.forEach((face, cell) => {
      if (face !== 'boom' || before.faces[cell] === 'boom') return;
      effects.push((frame) => paintExplosion(frame, cell, now));
    });
    if (mood === 'won') effects.push((frame) => paintCelebration(frame, now));
    if (before.faces[origin] === 'new' && after.faces[origin] === 'flag') {
      effects.push((frame) => paintFlagRing(frame, origin, now));
    }
  }

  return (frame, scene) => {
    if (shown && shown !== scene) animate(shown, scene, frame);
    shown = scene;
    for (const [cell, { at }] of lifts) if (frame.now >= at + LIFT_MS) lifts.delete(cell);

    const { pitch, pixelRatio } = frame.geometry;
    paintPlate(frame);
    paintCells(frame, scene, spritesAt(Math.round(pitch * pixelRatio)), lifts);
    if (scene.mood === 'playing') paintPointers(frame, scene);
    if (scene.mood === 'won') outlinePlate(frame, palette.correct);
    if (scene.mood === 'lost') outlinePlate(frame, palette.wrong);
    effects = effects.filter((effect) => effect(frame));
    return lifts.size > 0 || effects.length > 0;
  };
}

function isTouched(face: Face): boolean {
  return face !== 'new';
}

function liftsBetween(
  before: Scene,
  after: Scene,
  geometry: Geometry,
  now: number,
): [number, Lift][] {
  const origin = slotOf(geometry, after.origin);
  const changes = before.faces.flatMap((face, cell) =>
    face === after.faces[cell]
      ? []
      : { cell, face, away: distance(origin, slotOf(geometry, cell)) },
  );
  const furthest = Math.max(1, ...changes.map(({ away }) => away));
  const msPerCell = Math.min(RIPPLE_MS_PER_CELL, MAX_RIPPLE_MS / furthest);
  return changes.map(({ cell, face, away }) => [cell, { face, at: now + away * msPerCell }]);
}

function paintCells(
  { pen, geometry, now }: Frame,
  scene: Scene,
  sprites: SpriteSheet,
  lifts: ReadonlyMap<number, Lift>,
): void {
  const { marks, spotlight } = scene.notes;
  scene.faces.forEach((face, cell) => {
    const rect = rectOf(geometry, cell);
    if (!isInView(geometry, rect)) return;
    const lift = lifts.get(cell);
    const lifted = lift ? easeOut(progress(now, lift.at, LIFT_MS)) : 1;
    if (spotlight) pen.globalAlpha = spotlight.has(cell) ? 1 : OUT_OF_SPOTLIGHT;
    const sprite = sprites(face, marks.get(cell));
    if (lifted > 0) pen.drawImage(sprite, rect.x, rect.y, rect.width, rect.height);
    if (!lift) return;
    const { x, y, width, height } = inset(rect, lifted * rect.width * 0.3);
    pen.globalAlpha = 1 - lifted;
    pen.drawImage(sprites(lift.face), x, y, width, height);
    pen.globalAlpha = 1;
  });
  pen.globalAlpha = 1;
}

function paintPointers({ pen, geometry, pressed, hovered }: Frame, { faces }: Scene): void {
  const lighten = (cell: number, amount: number): void => {
    const rect = inset(rectOf(geometry, cell), geometry.pitch * 0.03);
    fillRounded(pen, rect, geometry.pitch * CORNER_SHARE, faded(palette.text, amount));
  };
  if (hovered !== null && typeof faces[hovered] === 'string') lighten(hovered, 0.16);
  for (const cell of pressed) lighten(cell, typeof faces[cell] === 'string' ? 0.4 : 0.14);
}

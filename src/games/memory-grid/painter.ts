import { centreOf, inset, rectOf } from '../../board/geometry.ts';
import {
  easeOut,
  faded,
  outlinePlate,
  paintPlate,
  progress,
  type Frame,
  type Painter,
} from '../../board/paint.ts';
import { paintBurst, type Burst } from '../../board/particles.ts';
import { palette } from '../../ui/palette.ts';
import type { Scene } from './scene.ts';
import { lightenTile, paintTile } from './tiles.ts';

const BURST_MS = 370;
const POP_MS = 160;
const SINK_SHARE = 0.03;

interface Tap {
  tile: number;
  hit: boolean;
  at: number;
}

export function createPainter(): Painter<Scene> {
  let shown: Scene | undefined;
  let taps: Tap[] = [];

  return (frame, scene) => {
    if (shown && shown !== scene) taps.push(...tapsBetween(shown, scene, frame.now));
    shown = scene;
    // A tap's burst ends with its tile, when a pause or a restart clears the board.
    taps = taps.filter(({ tile }) => isTapped(scene, tile));

    paintPlate(frame);
    paintEmptyTiles(frame, scene);
    // Under the marked tiles, whose own colours must stay plain.
    if (scene.wash) {
      paintPlate(frame, faded(palette[scene.wash], 0.26));
      outlinePlate(frame, palette[scene.wash]);
    }
    paintMarkedTiles(frame, scene, taps);
    taps = taps.filter(({ tile, hit, at }) => {
      const origin = centreOf(rectOf(frame.geometry, tile));
      return paintBurst(frame, burstFor(hit, frame.geometry.pitch), origin, at);
    });
    return taps.length > 0;
  };
}

function isTapped({ tiles }: Scene, tile: number): boolean {
  return tiles[tile] === 'found' || tiles[tile] === 'wrong';
}

function tapsBetween(before: Scene, after: Scene, at: number): Tap[] {
  if (before.hidden) return [];
  return after.tiles.flatMap((kind, tile) =>
    isTapped(after, tile) && !isTapped(before, tile) ? { tile, hit: kind === 'found', at } : [],
  );
}

function paintEmptyTiles({ pen, geometry, pressed, hovered }: Frame, scene: Scene): void {
  scene.tiles.forEach((kind, tile) => {
    if (kind !== 'empty') return;
    const isPressed = scene.takesTaps && pressed.includes(tile);
    const rect = inset(rectOf(geometry, tile), isPressed ? geometry.pitch * SINK_SHARE : 0);
    paintTile(pen, rect, kind);
    if (isPressed) lightenTile(pen, rect, 0.4);
    else if (scene.takesTaps && hovered === tile) lightenTile(pen, rect, 0.18);
  });
}

function paintMarkedTiles({ pen, geometry, now }: Frame, scene: Scene, taps: readonly Tap[]): void {
  scene.tiles.forEach((kind, tile) => {
    if (kind === 'empty') return;
    const tap = taps.find((candidate) => candidate.tile === tile);
    const sunk = tap ? 1 - easeOut(progress(now, tap.at, POP_MS)) : 0;
    paintTile(pen, inset(rectOf(geometry, tile), sunk * geometry.pitch * SINK_SHARE), kind);
  });
}

function burstFor(hit: boolean, pitch: number): Burst {
  return {
    count: 10,
    colours: [hit ? palette.correctLight : palette.wrongLight],
    lifeMs: BURST_MS,
    reach: pitch,
    radius: pitch * 0.05,
  };
}

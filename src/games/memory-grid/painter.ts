import { centreOf, inset, rectOf } from '../../board/geometry.ts';
import {
  easeOut,
  faded,
  fillRounded,
  outlineBackdrop,
  paintBackdrop,
  progress,
  type Frame,
  type Painter,
} from '../../board/paint.ts';
import { paintBurst, type Burst } from '../../board/particles.ts';
import type { Scene, Tile } from './scene.ts';
import { lightenTile, paintTile } from './tiles.ts';

const BURST_MS = 370;
const POP_MS = 160;
const SINK_SHARE = 0.03;

interface Tap {
  tile: number;
  hit: boolean;
  at: number;
}

interface TileLook {
  kind: Tile;
  /** How far it is pressed in, and how much it is lightened, from 0 to 1. */
  sunk: number;
  light: number;
}

export function createPainter(): Painter<Scene> {
  let shown: Scene | undefined;
  let taps: Tap[] = [];

  return (frame, scene) => {
    if (shown && shown !== scene) taps.push(...tapsBetween(shown, scene, frame.now));
    shown = scene;
    // A tap's burst ends with its tile, when a pause or a restart clears the board.
    taps = taps.filter(({ tile }) => isTapped(scene, tile));

    const { geometry, palette } = frame;
    const paint = (pen: CanvasRenderingContext2D, tile: number): void => {
      const { kind, sunk, light } = lookOf(frame, scene, taps, tile);
      const rect = inset(rectOf(geometry, tile), sunk * geometry.pitch * SINK_SHARE);
      paintTile(pen, palette, rect, kind);
      if (light) lightenTile(pen, palette, rect, light);
    };
    frame.paintCells(
      (tile) => JSON.stringify(lookOf(frame, scene, taps, tile)),
      (pen, rect, _, tile) => {
        fillRounded(pen, inset(rect, -geometry.gap / 2), 0, palette.board);
        paint(pen, tile);
      },
    );
    if (scene.wash) {
      paintBackdrop(frame, faded(palette[scene.wash], 0.26));
      outlineBackdrop(frame, palette[scene.wash]);
      // The marked tiles' own colours must stay plain.
      scene.tiles.forEach((kind, tile) => {
        if (kind !== 'empty') paint(frame.pen, tile);
      });
    }
    taps = taps.filter(({ tile, hit, at }) => {
      const origin = centreOf(rectOf(geometry, tile));
      return paintBurst(frame, burstFor(frame, hit), origin, at);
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

function lookOf(
  { pressed, hovered, now }: Frame,
  scene: Scene,
  taps: readonly Tap[],
  tile: number,
): TileLook {
  const kind = scene.tiles[tile] ?? 'empty';
  if (kind === 'empty' && scene.takesTaps) {
    if (pressed.includes(tile)) return { kind, sunk: 1, light: 0.4 };
    if (hovered === tile) return { kind, sunk: 0, light: 0.18 };
  }
  const tap = taps.find((candidate) => candidate.tile === tile);
  return { kind, sunk: tap ? 1 - easeOut(progress(now, tap.at, POP_MS)) : 0, light: 0 };
}

function burstFor({ geometry: { pitch }, palette }: Frame, hit: boolean): Burst {
  return {
    count: 10,
    colours: [hit ? palette.correctLight : palette.wrongLight],
    lifeMs: BURST_MS,
    reach: pitch,
    radius: pitch * 0.05,
  };
}

/** Where a match's seats lie on a screen, and how many it has room for. Lengths are CSS pixels. */
import type { Settings } from '../../machines/kiosk/settings.ts';
import { SEATS } from '../../machines/match/context.ts';
import type { Turn } from '../../machines/plane.ts';
import type { BoardShape } from '../board/camera.ts';
import type { Rect, Size } from '../board/geometry.ts';

export interface Room extends Size {
  readonly rem: number;
  /** The smallest target for a finger. 0 if the screen's real size is unknown. */
  readonly finger: number;
  /** A miniature of a screen, as in the viewer, may have cells of any size. */
  readonly isMiniature?: boolean;
}

export interface Place extends Rect {
  /** Clockwise, so that the seat's lower edge is the screen's edge where its player stands. */
  readonly turn: Turn;
}

export interface Seating {
  /** By seat. */
  readonly places: readonly Place[];
  /** Where the race shows, between the boards. */
  readonly track: Rect;
  /** The side of every seat's board. They are all the same, so that no seat has an edge. */
  readonly board: number;
}

type Plan = Omit<Seating, 'board'>;

const LEAST_CELL = 44;
/** In rem, as SeatPanel.svelte lays a seat out. `lines` is all of a tall seat's height but its board and buttons. */
const REM = { track: 5.4, frame: 0.7, lines: 7.4, wing: 7.2, leastBoard: 12, control: 3.2 };

export function controlSize({ rem, finger }: Room): number {
  return Math.max(REM.control * rem, finger);
}

/** A seat's words and buttons lie above and below its board, or in a wing on each side. */
export function layoutAt(place: Place, room: Room): { isWide: boolean; board: number } {
  const [across, deep] =
    place.turn % 180 ? [place.height, place.width] : [place.width, place.height];
  const [frame, control] = [REM.frame * room.rem, controlSize(room)];
  const tall = Math.min(across, deep - REM.lines * room.rem - control) - frame;
  const wide = Math.min(deep, across - 2 * Math.max(REM.wing * room.rem, control + frame)) - frame;
  return { isWide: wide > tall, board: Math.max(wide, tall, 0) };
}

function onWall({ width, height, rem }: Room, count: number): Plan {
  const track = REM.track * rem;
  const each = (width - track) / count;
  const beforeTrack = Math.ceil(count / 2);
  return {
    places: Array.from({ length: count }, (_, seat) => {
      const x = seat * each + (seat < beforeTrack ? 0 : track);
      return { x, y: 0, width: each, height, turn: 0 };
    }),
    track: { x: beforeTrack * each, y: 0, width: track, height },
  };
}

/** Two face each other across the track. Any others take the two ends, which are `end` deep. */
function onTable({ width, height, rem }: Room, count: number, end: number): Plan {
  const track = REM.track * rem;
  const deep = (height - track) / 2;
  const middle = { x: count > 2 ? end : 0, width: width - (count - 2) * end };
  const places: Place[] = [
    { ...middle, y: deep + track, height: deep, turn: 0 },
    { ...middle, y: 0, height: deep, turn: 180 },
    { x: 0, y: 0, width: end, height, turn: 90 },
    { x: width - end, y: 0, width: end, height, turn: 270 },
  ];
  return { places: places.slice(0, count), track: { ...middle, y: deep, height: track } };
}

/** A plan for the screen on its side, turned a quarter clockwise to fit it. */
function turned({ places, track }: Plan, { width }: Room): Plan {
  const turn = (rect: Rect): Rect => ({
    x: width - rect.y - rect.height,
    y: rect.x,
    width: rect.height,
    height: rect.width,
  });
  return {
    places: places.map((place) => ({ ...turn(place), turn: ((place.turn + 90) % 360) as Turn })),
    track: turn(track),
  };
}

function tablePlans(room: Room, count: number): Plan[] {
  const onItsSide = { ...room, width: room.height, height: room.width };
  // From a sixth of the length to nearly half of it.
  return Array.from({ length: 31 }, (_, step) => (16 + step) / 100).flatMap((share) => [
    onTable(room, count, share * room.width),
    turned(onTable(onItsSide, count, share * room.height), room),
  ]);
}

/** A turned seat that lay between pixels would have its board blurred. */
function onWholePixels<Area extends Rect>(area: Area): Area {
  const [x, y] = [Math.round(area.x), Math.round(area.y)];
  const [right, bottom] = [Math.round(area.x + area.width), Math.round(area.y + area.height)];
  return { ...area, x, y, width: right - x, height: bottom - y };
}

/** The plan that gives the largest boards. */
export function seatingFor(room: Room, style: Settings['seating'], count: number): Seating {
  const plans = style === 'wall' ? [onWall(room, count)] : tablePlans(room, count);
  return plans
    .map(({ places, track }) => ({
      places: places.map(onWholePixels),
      track: onWholePixels(track),
    }))
    .map((plan) => ({
      ...plan,
      board: Math.floor(Math.min(...plan.places.map((place) => layoutAt(place, room).board))),
    }))
    .reduce((best, plan) => (plan.board > best.board ? plan : best));
}

/** As many as keep the cells of this board large enough for a finger, or 0 if not even two do. */
export function seatsThatFit(
  room: Room,
  style: Settings['seating'],
  { grid, gapShare, rimRem }: BoardShape,
  most: number,
): number {
  // A pixel to spare, since a gap is rounded to whole ones.
  const least = room.isMiniature ? 0 : Math.max(LEAST_CELL, room.finger);
  const pitch = Math.ceil(least / (1 - gapShare)) + Math.sign(gapShare);
  const needed = Math.max(grid.width * pitch + 2 * rimRem * room.rem, REM.leastBoard * room.rem);
  for (let count = most; count >= SEATS.min; count--) {
    if (seatingFor(room, style, count).board >= needed) return count;
  }
  return 0;
}

/** Each seat's side of the screen, from -1 on the left to 1. */
export function pansOf({ places }: Seating, { width }: Room): number[] {
  const offsets = places.map((place) => (2 * place.x + place.width) / width - 1);
  const furthest = Math.max(...offsets.map(Math.abs), 0.5);
  return offsets.map((offset) => Math.round((80 * offset) / furthest) / 100 + 0);
}

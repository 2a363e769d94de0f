/**
 * A board being dealt, and how far a player who never guesses has got on it. A deal may play
 * thousands of boards, so this is flat arrays, changed in place.
 *
 * The arrays have a margin two cells wide, so that looking at neighbours needs no bounds check. A
 * _spot_ is an index into them. Each spot keeps a mask of its covered neighbours: one bit for each
 * direction in the low byte for the safe ones, and the same in the high byte for the mines.
 */
import type { DealRequest } from '../deal.ts';

export const SAFE_BITS = 0x00ff;
export const MINE_BITS = 0xff00;

/** Row and column. The direction opposite to `d` is `7 - d`. */
export const DIRECTIONS = [0, 1, 2, 3, 5, 6, 7, 8].map(
  (index) => [Math.floor(index / 3) - 1, (index % 3) - 1] as const,
);

// The values in `Field.states`. Their order matters: from CHANGED up, a spot is a useful clue.

/** The margin, a known mine, or a clue with nothing more to tell. */
export const DONE = 0;
export const COVERED = 1;
/** A clue to be read again, by itself. */
export const CHANGED = 2;
/** A clue that settles nothing by itself, and is yet to be compared with those near it. */
export const UNPAIRED = 3;
/** A clue that settles nothing until a neighbour changes. */
export const STUCK = 4;

export interface Field {
  readonly request: DealRequest;
  /** From one row to the next. */
  readonly stride: number;
  /** From a spot to its neighbour in each direction. */
  readonly offsets: Int32Array;
  readonly start: number;
  /** The spots where a mine may lie, in no particular order. */
  readonly candidates: number[];
  readonly isMine: Uint8Array;
  readonly states: Uint8Array;
  readonly masks: Uint16Array;
  /** `states` and `masks` as they are with everything covered and no mines. */
  readonly emptyStates: Uint8Array;
  readonly emptyMasks: Uint16Array;
  /** The CHANGED and the UNPAIRED clues, waiting to be read. */
  readonly changed: number[];
  readonly unpaired: number[];
  coveredSafe: number;
  coveredMines: number;
  /** The work done so far. One step is about the cost of settling one cell. */
  steps: number;
}

export function spotAt(stride: number, row: number, column: number): number {
  return (row + 2) * stride + column + 2;
}

export function createField(request: DealRequest): Field {
  const { width, height, start } = request;
  // The margin before a row is also the margin after the row above.
  const stride = width + 2;
  const length = spotAt(stride, height + 2, 0);
  const field: Field = {
    request,
    stride,
    offsets: new Int32Array(DIRECTIONS.map(([row, column]) => row * stride + column)),
    start: spotAt(stride, ...start),
    candidates: [],
    isMine: new Uint8Array(length),
    states: new Uint8Array(length),
    masks: new Uint16Array(length),
    emptyStates: new Uint8Array(length),
    emptyMasks: new Uint16Array(length),
    changed: [],
    unpaired: [],
    coveredSafe: 0,
    coveredMines: 0,
    steps: 0,
  };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const spot = spotAt(stride, row, column);
      field.emptyStates[spot] = COVERED;
      toggleAround(field, spot, SAFE_BITS);
      if (Math.abs(row - start[0]) > 1 || Math.abs(column - start[1]) > 1) {
        field.candidates.push(spot);
      }
    }
  }
  field.emptyMasks.set(field.masks);
  return field;
}

/** Flips the bits that stand for `spot` in the given bytes of its neighbours' masks. */
function toggleAround({ offsets, masks }: Field, spot: number, bytes: number): void {
  for (let direction = 0; direction < 8; direction++) {
    const neighbour = spot - (offsets[direction] ?? 0);
    masks[neighbour] = (masks[neighbour] ?? 0) ^ ((0x101 << direction) & bytes);
  }
}

/** Like `toggleAround`, and also queues the clues among those neighbours to be read again. */
function updateNeighbours(field: Field, spot: number, bytes: number): void {
  const { offsets, masks, states, changed } = field;
  for (let direction = 0; direction < 8; direction++) {
    const neighbour = spot - (offsets[direction] ?? 0);
    masks[neighbour] = (masks[neighbour] ?? 0) ^ ((0x101 << direction) & bytes);
    if ((states[neighbour] ?? 0) > CHANGED) {
      states[neighbour] = CHANGED;
      changed.push(neighbour);
    }
  }
  field.steps++;
}

/** Opens a covered cell, or takes note that it is a mine. */
export function settle(field: Field, spot: number): void {
  if (field.isMine[spot]) {
    field.states[spot] = DONE;
    field.coveredMines--;
    updateNeighbours(field, spot, MINE_BITS);
  } else {
    field.states[spot] = CHANGED;
    field.changed.push(spot);
    field.coveredSafe--;
    updateNeighbours(field, spot, SAFE_BITS);
  }
}

/** Exchanges a mine and a safe cell. Unless both are covered, the field must be restarted. */
export function swap(field: Field, one: number, other: number): void {
  for (const spot of [one, other]) {
    field.isMine[spot] = field.isMine[spot] ? 0 : 1;
    updateNeighbours(field, spot, SAFE_BITS | MINE_BITS);
  }
}

/** Covers everything, and makes the first tap. */
export function restart(field: Field): void {
  const { width, height, mines } = field.request;
  field.states.set(field.emptyStates);
  field.masks.set(field.emptyMasks);
  for (const spot of field.candidates) {
    if (field.isMine[spot]) toggleAround(field, spot, SAFE_BITS | MINE_BITS);
  }
  field.changed.length = field.unpaired.length = 0;
  field.coveredMines = mines;
  field.coveredSafe = width * height - mines;
  field.steps += mines;
  settle(field, field.start);
}

export function layoutOf({ request, stride, isMine }: Field): string[] {
  const rows: string[] = [];
  for (let row = 0; row < request.height; row++) {
    let marks = '';
    for (let column = 0; column < request.width; column++) {
      marks += isMine[spotAt(stride, row, column)] ? '*' : '.';
    }
    rows.push(marks);
  }
  return rows;
}

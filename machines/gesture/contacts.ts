/** The fingers (or mouse buttons) on a board, and what their movement amounts to. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One reading of one pointer. */
export interface Touch {
  readonly id: number;
  readonly at: Point;
  /** The cell under it, or null in a gap or off the board. */
  readonly cell: number | null;
}

export interface Contact extends Touch {
  readonly start: Touch;
  /**
   * - `pressing`: may still become a tap or a hold.
   * - `gripping`: moves the board.
   * - `resting`: does nothing unless it starts to move.
   */
  readonly role: 'pressing' | 'gripping' | 'resting';
}

/** What the board allows while a gesture lasts. */
export interface Surface {
  /** How far, in pixels, a finger may slide before it counts as moving. */
  readonly slop: number;
  readonly canHold: boolean;
  readonly canPan: boolean;
}

/** Take the point `from` to `to`, and magnify around it by `scale`. */
export interface Transform {
  readonly from: Point;
  readonly to: Point;
  readonly scale: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function withRole(contacts: readonly Contact[], role: Contact['role']): Contact[] {
  return contacts.filter((contact) => contact.role === role);
}

export function resting(contact: Contact): Contact {
  return { ...contact, role: 'resting', start: { ...contact.start, at: contact.at } };
}

export function moved(contacts: readonly Contact[], touch: Touch): Contact[] {
  return contacts.map((contact) => (contact.id === touch.id ? { ...contact, ...touch } : contact));
}

export function hasStrayed({ start, at }: Contact, { slop }: Surface): boolean {
  return distance(start.at, at) > slop;
}

/** The cell that a contact would act on now. Sliding into a gap is forgiven; onto another cell is not. */
export function aimedCell(contact: Contact, surface: Surface): number | null {
  if (contact.role !== 'pressing') return null;
  const isOnTarget =
    contact.cell === null ? !hasStrayed(contact, surface) : contact.cell === contact.start.cell;
  return isOnTarget ? contact.start.cell : null;
}

/** Whether the contacts are a drag of a board that can move, or a pinch of any board. */
export function isGrip(contacts: readonly Contact[], surface: Surface): boolean {
  const active = contacts.filter((one) => one.role === 'pressing' || hasStrayed(one, surface));
  if (active.some((one) => hasStrayed(one, surface))) return surface.canPan || active.length > 1;
  // In a small pinch each finger stays within the slop, but together they exceed it.
  const [first, second] = active;
  if (!first || !second) return false;
  const spread = distance(first.at, second.at) - distance(first.start.at, second.start.at);
  return Math.abs(spread) > surface.slop;
}

/** Every contact takes hold of the board, bar those lying still. */
export function gripped(contacts: readonly Contact[], surface: Surface): Contact[] {
  return contacts.map((contact) =>
    contact.role === 'resting' && !hasStrayed(contact, surface)
      ? contact
      : { ...contact, role: 'gripping' },
  );
}

/** The transform that keeps the board under one or two fingers as they go from `from` to `to`. */
export function transformBetween(from: readonly Point[], to: readonly Point[]): Transform {
  return { from: centre(from), to: centre(to), scale: spreadOf(to) / spreadOf(from) };
}

function centre(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function spreadOf([first, second]: readonly Point[]): number {
  return first && second ? Math.max(distance(first, second), 1) : 1;
}

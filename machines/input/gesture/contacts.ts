/** The fingers (or mouse buttons) on a board, and what their movement amounts to. */
import { distance, type Point } from '../../plane.ts';

/** A slide of this share of the slop is only the fingertip rolling. */
const ROLL_SHARE = 0.25;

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
  /** It has wandered off, or landed in a crowd on a strict surface. It may still move the board. */
  readonly isDoubtful?: boolean;
  /** Its hold has acted, and can still be undone. */
  readonly isHeld?: boolean;
}

/** What the board allows while a gesture lasts. */
export interface Surface {
  /** How far, in pixels, a finger may slide before it counts as moving. */
  readonly slop: number;
  readonly canHold: boolean;
  /** How long a hold takes, if not the usual time. */
  readonly holdMs?: number;
  /**
   * Without this, a hold acts at the hold time and stands.
   * - `undoable`: it acts then, and is undone if the contact becomes a drag or a pinch.
   * - `onLift`: it acts only when the contact lifts.
   */
  readonly holdMode?: 'undoable' | 'onLift';
  /** A contact that lasts this long is a rest. Without this, a slow press still taps. */
  readonly restMs?: number;
  /** Whether fingers that land together are a pinch or a hand, and never quick taps. */
  readonly isStrict?: boolean;
  /** Whether each of several quick fingers taps, in whatever order they lift. */
  readonly takesCrowds?: boolean;
  readonly canPan: boolean;
  readonly canZoom: boolean;
}

/** Take the point `from` to `to`, and magnify around it by `scale`. */
export interface Transform {
  readonly from: Point;
  readonly to: Point;
  readonly scale: number;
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

function hasStrayed({ start, at }: Contact, { slop }: Surface): boolean {
  return distance(start.at, at) > slop;
}

/** A large cell forgives any slide within it. On a board that zooms, a slide may be meant as a drag. */
export function hasWandered(contact: Contact, surface: Surface): boolean {
  return hasStrayed(contact, surface) && (surface.canZoom || contact.cell !== contact.start.cell);
}

/** The cell that a contact would act on now. It may roll over an edge, or slide into a gap. */
export function aimedCell(contact: Contact, { slop }: Surface): number | null {
  const { role, start, at, cell, isDoubtful } = contact;
  if (role !== 'pressing' || isDoubtful) return null;
  const forgiven = cell === null ? slop : slop * ROLL_SHARE;
  return cell === start.cell || distance(start.at, at) <= forgiven ? start.cell : null;
}

/** Whether the contacts are a drag of a board that can move, or a pinch. */
export function isGrip(contacts: readonly Contact[], surface: Surface): boolean {
  // A pinch of a board that cannot zoom moves nothing, but it is no pair of taps either.
  const movers = surface.canZoom ? contacts : withRole(contacts, 'pressing');
  if (movers.some((one) => hasStrayed(one, surface))) {
    return surface.canPan || withRole(gripped(movers, surface), 'gripping').length > 1;
  }
  // In a small pinch each finger stays within the slop, but together they exceed it.
  const [first, second] = movers.slice(-2);
  if (!first || !second) return false;
  const spread = distance(first.at, second.at) - distance(first.start.at, second.start.at);
  return Math.abs(spread) > surface.slop;
}

/**
 * Every contact takes hold of the board. One that lies still beside an active finger stays out of
 * it, unless it has just held. Fingers that all hesitated together are a pinch.
 */
export function gripped(contacts: readonly Contact[], surface: Surface): Contact[] {
  const allHesitated = contacts.every(({ role }) => role === 'resting');
  return contacts.map((contact) =>
    contact.role !== 'resting' || allHesitated || contact.isHeld || hasStrayed(contact, surface)
      ? { ...contact, role: 'gripping' }
      : contact,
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

/** Some panels lose a contact for a moment, and report a lift and a new touch. This joins the two. */
import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { distance } from '../../machines/plane.ts';
import { TAP_SLOP, placeOf } from './fingers.ts';
import { areaOf } from './tap.ts';

/** A contact as the page knows it: by the pointer that began it, and where that landed. */
interface Contact {
  pointerId: number;
  target: EventTarget | null;
  /** Whether a later pointer carries it on. */
  isJoined: boolean;
}

interface Lift {
  contact: Contact;
  event: PointerEvent;
  timer: number;
}

function copyOf(event: PointerEvent, pointerId: number): PointerEvent {
  const { type, pointerType, clientX, clientY, width, height, button, buttons } = event;
  const reading = { pointerType, clientX, clientY, width, height, button, buttons };
  return new PointerEvent(type, { ...reading, pointerId, bubbles: true, cancelable: true });
}

function isSameArea(one: EventTarget | null, other: EventTarget | null): boolean {
  if (!(one instanceof Element && other instanceof Element && one.isConnected)) return true;
  return areaOf(one) === areaOf(other);
}

/**
 * Holds every lift back for `ms`, and drops it if a touch lands at that place meanwhile. Boards and
 * buttons then see one unbroken contact. Attach once, at the root of the page.
 */
export function bridgeDropouts(ms: number): Attachment {
  return () => {
    if (ms === 0) return undefined;
    /** By the id of the pointer that is on the glass. */
    const contacts = new Map<number, Contact>();
    const lifts = new Set<Lift>();
    const copies = new WeakSet<Event>();

    const pass = (event: PointerEvent, { pointerId, target }: Contact): void => {
      const copy = copyOf(event, pointerId);
      copies.add(copy);
      (target instanceof Node && target.isConnected ? target : document).dispatchEvent(copy);
    };
    const forget = (lift: Lift): void => {
      clearTimeout(lift.timer);
      lifts.delete(lift);
    };
    const finish = (lift: Lift): void => {
      forget(lift);
      pass(lift.event, lift.contact);
    };

    const onDown = (event: PointerEvent): void => {
      const { pointerId, target, button } = event;
      const broken = [...lifts].find(
        (lift) => button === 0 && distance(placeOf(lift.event), placeOf(event)) <= TAP_SLOP,
      );
      if (broken) {
        forget(broken);
        contacts.set(pointerId, { ...broken.contact, isJoined: true });
        event.stopImmediatePropagation();
        return;
      }
      // One player's quick taps in different places keep their order.
      for (const lift of lifts) if (isSameArea(lift.contact.target, target)) finish(lift);
      if (button === 0) contacts.set(pointerId, { pointerId, target, isJoined: false });
    };
    const onUp = (event: PointerEvent): void => {
      const contact = contacts.get(event.pointerId);
      if (!contact || copies.has(event)) return;
      contacts.delete(event.pointerId);
      event.stopImmediatePropagation();
      const lift: Lift = { contact, event, timer: window.setTimeout(() => finish(lift), ms) };
      lifts.add(lift);
    };
    const onOther = (event: PointerEvent): void => {
      if (copies.has(event)) return;
      const contact = contacts.get(event.pointerId);
      const isLifting = [...lifts].some((lift) => lift.event.pointerId === event.pointerId);
      if (event.type === 'pointercancel') contacts.delete(event.pointerId);
      if (isLifting || contact?.isJoined) event.stopImmediatePropagation();
      if (contact?.isJoined && event.type !== 'pointerleave') pass(event, contact);
    };

    const options = { capture: true, signal: getAbortSignal() };
    on(window, 'pointerdown', onDown, options);
    on(window, 'pointerup', onUp, options);
    for (const type of ['pointermove', 'pointercancel', 'pointerleave'] as const) {
      on(window, type, onOther, options);
    }
    return () => lifts.forEach(forget);
  };
}

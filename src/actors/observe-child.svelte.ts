import { isMachineSnapshot, type AnyActorRef, type EventObject } from 'xstate';
import { observe } from './observe.ts';

export interface Child<Snapshot> {
  /** Undefined while there is no such child, or only the simulator's silent stand-in. */
  readonly current: Snapshot | undefined;
  readonly send: (event: EventObject) => void;
}

/** Follows a child chart that comes and goes. */
export function observeChild<Snapshot>(read: () => AnyActorRef | undefined): Child<Snapshot> {
  const actor = $derived(read());
  const observed = $derived(actor && observe<unknown>(actor));
  return {
    get current(): Snapshot | undefined {
      const snapshot = observed?.current;
      return isMachineSnapshot(snapshot) ? (snapshot as Snapshot) : undefined;
    },
    send: (event) => actor?.send(event),
  };
}

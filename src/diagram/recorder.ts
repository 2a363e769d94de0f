import { untrack } from 'svelte';
import {
  isMachineSnapshot,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type InspectionEvent,
} from 'xstate';
import type { Now } from '../../machines/stopwatch.ts';
import { delayNameOf, transitionName } from './structure.ts';
import { Track } from './track.svelte.ts';

const START = { type: 'xstate.init' };

/** Turns XState's inspection events into a history (a `Track`) for each machine. */
export class Recorder {
  readonly now: Now;
  readonly #isGame: (machineId: string) => boolean;
  readonly #tracks = new Map<string, Track>();
  /** The transitions that each actor has taken so far in its current step. */
  readonly #taken = new WeakMap<object, string[]>();
  #order = 0;
  #game: AnyMachineSnapshot | undefined;

  constructor(now: Now, isGame: (machineId: string) => boolean = () => false) {
    this.now = now;
    this.#isGame = isGame;
  }

  track(machineId: string): Track {
    const track = this.#tracks.get(machineId) ?? new Track();
    this.#tracks.set(machineId, track);
    return track;
  }

  /** Records the present state of an actor that started before the recording did. */
  join(snapshot: AnyMachineSnapshot): void {
    this.#addStep(snapshot, START, []);
  }

  // Untracked, since actors also step inside effects, which must not come to depend on a track.
  readonly inspect = (inspection: InspectionEvent): void => {
    untrack(() => {
      this.#record(inspection);
    });
  };

  #record(inspection: InspectionEvent): void {
    const { actorRef } = inspection;
    if (inspection.type === '@xstate.microstep') {
      const earlier = this.#taken.get(actorRef) ?? [];
      this.#taken.set(actorRef, [...earlier, ...inspection._transitions.map(transitionName)]);
    } else if (inspection.type === '@xstate.snapshot' && isMachineSnapshot(inspection.snapshot)) {
      const taken = this.#taken.get(actorRef) ?? [];
      this.#taken.delete(actorRef);
      const track = this.track(inspection.snapshot.machine.id);
      // An event that was ignored is a step too: it may be the very thing that a test failed on.
      if (inspection.event.type !== 'xstate.stop')
        this.#addStep(inspection.snapshot, inspection.event, taken);
      else if (this.#game?.machine === inspection.snapshot.machine) this.#game = undefined;
      if (inspection.snapshot.status !== 'active') track.endDelay();
    } else if (inspection.type === '@xstate.event' && delayNameOf(inspection.event.type)) {
      this.#trackOf(actorRef)?.endDelay(inspection.event.type);
    } else if (inspection.type === '@xstate.action') {
      const { id, delay, sendId } = (inspection.action.params ?? {}) as TimerParams;
      const track = this.#trackOf(actorRef);
      if (inspection.action.type === 'xstate.cancel') track?.endDelay(sendId);
      if (inspection.action.type === 'xstate.raise' && id && delay !== undefined) {
        track?.startDelay({ id, ms: delay, startedAt: this.now() });
      }
    }
  }

  #trackOf(actor: InspectionEvent['actorRef']): Track | undefined {
    const snapshot: unknown = actor.getSnapshot();
    return isMachineSnapshot(snapshot) ? this.track(snapshot.machine.id) : undefined;
  }

  #addStep(snapshot: AnyMachineSnapshot, event: AnyEventObject, taken: readonly string[]): void {
    const { id } = snapshot.machine;
    if (this.#isGame(id)) this.#game = snapshot.status === 'active' ? snapshot : undefined;
    this.track(id).add({
      order: this.#order++,
      at: this.now(),
      event,
      taken,
      snapshot,
      game: this.#game,
    });
  }
}

/** What XState's own actions for starting and cancelling a delay are given. */
interface TimerParams {
  id?: string;
  delay?: number;
  sendId?: string;
}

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

/** Turns XState's inspection events into a track for each machine. */
export class Recorder {
  readonly now: Now;
  readonly #isGame: (machineId: string) => boolean;
  readonly #tracks = new Map<string, Track>();
  /** What each actor has fired in the step that it is taking. */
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

  /** Notes where an actor stands that was running before the recording began. */
  join(snapshot: AnyMachineSnapshot): void {
    this.#addStep(snapshot, START, []);
  }

  // Untracked, since actors also step inside effects, which must not come to depend on a track.
  readonly inspect = (news: InspectionEvent): void => {
    untrack(() => {
      this.#hear(news);
    });
  };

  #hear(news: InspectionEvent): void {
    const { actorRef } = news;
    if (news.type === '@xstate.microstep') {
      const earlier = this.#taken.get(actorRef) ?? [];
      this.#taken.set(actorRef, [...earlier, ...news._transitions.map(transitionName)]);
    } else if (news.type === '@xstate.snapshot' && isMachineSnapshot(news.snapshot)) {
      const taken = this.#taken.get(actorRef) ?? [];
      this.#taken.delete(actorRef);
      const track = this.track(news.snapshot.machine.id);
      // An event that was ignored is a step too: it may be the very thing that a test failed on.
      if (news.event.type !== 'xstate.stop') this.#addStep(news.snapshot, news.event, taken);
      else if (this.#game?.machine === news.snapshot.machine) this.#game = undefined;
      if (news.snapshot.status !== 'active') track.endDelay();
    } else if (news.type === '@xstate.event' && delayNameOf(news.event.type)) {
      this.#trackOf(actorRef)?.endDelay(news.event.type);
    } else if (news.type === '@xstate.action') {
      const { id, delay, sendId } = (news.action.params ?? {}) as TimerParams;
      const track = this.#trackOf(actorRef);
      if (news.action.type === 'xstate.cancel') track?.endDelay(sendId);
      if (news.action.type === 'xstate.raise' && id && delay !== undefined) {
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

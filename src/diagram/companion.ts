/**
 * A game may have a small chart for each of its parts, such as Minesweeper's cells, and run it
 * without actors, for speed. To draw that chart live, an actor here mirrors one part at a time.
 */
import {
  createActor,
  transition,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import type { Inspector } from '../actors/inspector.ts';

export interface Companion<Snapshot = unknown> {
  machine: AnyStateMachine;
  /** Every event that a part can get. */
  events: readonly AnyEventObject[];
  firstPart(snapshot: Snapshot): number;
  partTouchedBy(event: AnyEventObject): number | undefined;
  stateOf(snapshot: Snapshot, part: number): string;
}

/** Mirrors the last touched part of a game with a real actor. Returns a function that stops it. */
export function mirror(game: AnyActorRef, companion: Companion, inspect: Inspector): () => void {
  const { machine, events } = companion;
  const at = (value: string): AnyMachineSnapshot => machine.resolveState({ value, context: {} });
  const startAt = (value: string): AnyActorRef =>
    createActor(machine, { inspect, snapshot: at(value) }).start();

  let before: unknown = game.getSnapshot();
  let part = companion.firstPart(before);
  let actor = startAt(companion.stateOf(before, part));

  const watching = game.system.inspect((inspection) => {
    if (inspection.type !== '@xstate.snapshot' || inspection.actorRef !== game) return;
    const touched = companion.partTouchedBy(inspection.event) ?? part;
    const from = companion.stateOf(before, touched);
    const to = companion.stateOf(inspection.snapshot, touched);
    const cause = events.find((event) => transition(machine, at(from), event)[0].value === to);

    // Start afresh for another part, or for a change that no event explains, such as a new game.
    if (touched !== part || (from !== to && !cause)) {
      actor.stop();
      actor = startAt(cause ? from : to);
    }
    if (from !== to && cause) actor.send(cause);
    [before, part] = [inspection.snapshot, touched];
  });

  return () => {
    watching.unsubscribe();
    actor.stop();
  };
}

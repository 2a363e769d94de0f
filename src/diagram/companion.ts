/** A small chart that a game runs many times over without actors, shown for one part at a time. */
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

  const watching = game.system.inspect((news) => {
    if (news.type !== '@xstate.snapshot' || news.actorRef !== game) return;
    const touched = companion.partTouchedBy(news.event) ?? part;
    const from = companion.stateOf(before, touched);
    const to = companion.stateOf(news.snapshot, touched);
    const cause = events.find((event) => transition(machine, at(from), event)[0].value === to);

    // Another part needs another actor, and so does a new game, which no event leads to.
    if (touched !== part || (from !== to && !cause)) {
      actor.stop();
      actor = startAt(cause ? from : to);
    }
    if (from !== to && cause) actor.send(cause);
    [before, part] = [news.snapshot, touched];
  });

  return () => {
    watching.unsubscribe();
    actor.stop();
  };
}

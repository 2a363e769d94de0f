/** Running one machine by itself, as the simulator and the model-based tests both do. */
import {
  fromCallback,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import type { Samples } from '../../machines/samples.ts';
import { activeStates, eventName, transitionsFrom } from './structure.ts';

/** An event, with the name by which a button or a test's path refers to it. */
export interface NamedEvent {
  name: string;
  event: AnyEventObject;
}

/** The machine with invoked actors that do nothing, so that the caller decides how each ends. */
export function isolated(machine: AnyStateMachine): AnyStateMachine {
  const silent = fromCallback(() => undefined);
  const names = Object.keys(machine.implementations.actors);
  return machine.provide({ actors: Object.fromEntries(names.map((name) => [name, silent])) });
}

/** What to try in a state: the sample events, then each delay or other event that they leave out. */
export function candidateEvents(
  samples: Samples,
  scenario: string,
  snapshot: AnyMachineSnapshot,
): NamedEvent[] {
  if (snapshot.status !== 'active') return [];
  const sampled = Object.entries(samples.events(snapshot, scenario)).flatMap(([name, event]) =>
    event ? { name, event } : [],
  );
  const handled = activeStates(snapshot)
    .flatMap(transitionsFrom)
    .map(({ eventType }) => eventType);
  const bare = [...new Set(handled)]
    .filter((type) => type !== '' && !type.startsWith('xstate.done.state.'))
    .filter((type) => !samples.needPayload?.includes(type))
    .filter((type) => !sampled.some(({ event }) => event.type === type))
    .map((type) => ({ name: eventName(type), event: { type } }));
  return [...sampled, ...bare];
}

/** The address at which the viewer replays a path of named events. */
export function replayQuery(machineId: string, scenario: string, path: readonly string[]): string {
  const query = new URLSearchParams({ charts: machineId, scenario, path: path.join(',') });
  return `?${query.toString().replaceAll('%2C', ',')}`;
}

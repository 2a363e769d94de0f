/** Running one machine by itself, as the simulator and the model-based tests both do. */
import {
  fromCallback,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import type { Samples } from '../../machines/samples.ts';
import { activeStates, eventName, transitionsFrom } from './structure.ts';

export interface Offer {
  name: string;
  event: AnyEventObject;
}

/** The machine with every invoked actor silent, so that its outcome can be sent by hand. */
export function isolated(machine: AnyStateMachine): AnyStateMachine {
  const silent = fromCallback(() => undefined);
  const names = Object.keys(machine.implementations.actors);
  return machine.provide({ actors: Object.fromEntries(names.map((name) => [name, silent])) });
}

/** The sample events, and a bare one for each delay or other event that the samples leave out. */
export function offersFor(
  samples: Samples,
  scenario: string,
  snapshot: AnyMachineSnapshot,
): Offer[] {
  if (snapshot.status !== 'active') return [];
  const sampled = Object.entries(samples.events(snapshot, scenario)).flatMap(([name, event]) =>
    event ? { name, event } : [],
  );
  const heard = activeStates(snapshot)
    .flatMap(transitionsFrom)
    .map(({ eventType }) => eventType);
  const bare = [...new Set(heard)]
    .filter((type) => type !== '' && !type.startsWith('xstate.done.state.'))
    .filter((type) => !samples.needPayload?.includes(type))
    .filter((type) => !sampled.some(({ event }) => event.type === type))
    .map((type) => ({ name: eventName(type), event: { type } }));
  return [...sampled, ...bare];
}

/** The address at which the viewer replays a path of offers. */
export function replayQuery(machineId: string, scenario: string, path: readonly string[]): string {
  const query = new URLSearchParams({ charts: machineId, scenario, path: path.join(',') });
  return `?${query.toString().replaceAll('%2C', ',')}`;
}

/**
 * Sample input and events, which the viewer's simulator and the model-based tests share.
 * A chart's samples are in `samples.ts` beside it, and both find them there by themselves.
 */
import {
  createActor,
  fromCallback,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type SnapshotFrom,
} from 'xstate';

/** Events by name. One that makes no sense just now, such as a tap on no tile, is left undefined. */
export type SampleEvents = Readonly<Record<string, AnyEventObject | undefined>>;

export interface Samples<Snapshot = AnyMachineSnapshot> {
  machine: AnyStateMachine;
  /** The machine's input, by scenario. The first is the default. */
  scenarios: Readonly<Record<string, object>>;
  /** Event types that mean nothing without a payload, and that the samples do not always offer. */
  needPayload?: readonly string[];
  /** Events with payloads that suit a snapshot, whether or not its state accepts them. */
  events: (snapshot: Snapshot, scenario: string) => SampleEvents;
  /** What in the context tells two states apart. All of it would make the tests' graph endless. */
  situation?: (snapshot: Snapshot, scenario: string) => unknown;
  /** Whether the tests try a step. The simulator offers it either way. */
  allows?: (name: string, snapshot: Snapshot, scenario: string) => boolean;
  /** The field of the input that the tests give their clock. */
  clock?: string;
  /** How many steps the tests' graph may have. */
  limit?: number;
}

export function defineSamples<Machine extends AnyStateMachine>(
  samples: Samples<SnapshotFrom<Machine>> & { machine: Machine },
): Samples {
  return { clock: 'now', limit: 200_000, ...samples } as unknown as Samples;
}

/** Events that have no payload, each under its own type. */
export function plainEvents(...types: string[]): SampleEvents {
  return Object.fromEntries(types.map((type) => [type, { type }]));
}

/** The two ways in which an invoked actor can end. Its output is worked out only when it is read. */
export function outcomesOf(id: string, name: string, output: () => unknown): SampleEvents {
  return {
    [`${name} succeeds`]: {
      type: `xstate.done.actor.${id}`,
      get output(): unknown {
        return output();
      },
    },
    [`${name} fails`]: { type: `xstate.error.actor.${id}`, error: 'a sample fault' },
  };
}

/** Takes the place of the actor that a chart reports to, and ignores what it is sent. */
export function listener(id: string): AnyActorRef {
  return createActor(
    fromCallback(() => undefined),
    { id },
  ).start();
}

/**
 * Steps a machine with no actor, so that any moment can be branched from. The actions that XState
 * would run are only noted: no child starts, no effect happens and no real timer is set.
 */
import {
  createActor,
  createMachine,
  fromCallback,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
} from 'xstate';
import type { Microstep } from './coverage.ts';
import { childActors, childEndedBy } from './events.ts';

/** In simulated milliseconds. */
export interface Span {
  startedAt: number;
  dueAt: number;
}

export interface Timer extends Span {
  id: string | undefined;
  event: AnyEventObject;
  /** The id of the actor that it is for, unless that is the machine itself. */
  to: string | undefined;
}

export interface Moment {
  snapshot: AnyMachineSnapshot;
  now: number;
  /** The soonest first. */
  timers: readonly Timer[];
  /** Children that have had their outcome. */
  ended: readonly AnyActorRef[];
}

export interface Outcome {
  moment: Moment;
  /** For each event: the one that was sent, then any that the machine sent itself. */
  macrosteps: { before: AnyMachineSnapshot | undefined; microsteps: Microstep[] }[];
  /** The effects, and then what was emitted or sent, as a real actor orders them. */
  said: AnyEventObject[];
}

export interface Simulation {
  now: () => number;
  /** Sets the clock to a moment's time, for options that read it through that moment's snapshot. */
  visit: (moment: Moment) => void;
  start: (input: unknown) => Outcome;
  send: (moment: Moment, event: AnyEventObject) => Outcome;
  fire: (moment: Moment, timer: Timer) => Outcome;
}

/** The parameters of XState's `raise`, `sendTo`, `emit` and `cancel`. */
interface Delivery {
  event: AnyEventObject;
  to?: AnyActorRef;
  id?: string;
  delay?: number;
  sendId?: string;
}

type Scope = Parameters<AnyStateMachine['transition']>[2];
type Action = Parameters<Scope['actionExecutor']>[0];

const MOST_MICROSTEPS = 10_000;

/** An actor that is never started, to be the machine's `self`. It has a parent to send to. */
function standIn(id: string, inspect: (inspection: InspectionEvent) => void): AnyActorRef {
  const idle = fromCallback(() => undefined);
  const parent = createActor(idle, { id: 'parent', inspect });
  // Each branch spawns its own children, and XState would refuse their `systemId` a second time.
  const registered = new Map<string, AnyActorRef>();
  Object.assign(parent.system, {
    _set: registered.set.bind(registered),
    get: registered.get.bind(registered),
  });
  return createActor(idle, { id, parent });
}

/** `effects` names the actions that count as something said. */
export function simulate(given: AnyStateMachine, effects: readonly string[] = []): Simulation {
  // Built again, since another copy of XState may report its actions in another way.
  const machine = createMachine(
    given.config as never,
    given.implementations as never,
  ) as AnyStateMachine;
  let [now, count] = [0, 0];
  let current: AnyMachineSnapshot | undefined;
  let microsteps: Microstep[] = [];
  let actions: Action[] = [];

  const self = standIn(machine.id, (inspection) => {
    if (inspection.type !== '@xstate.microstep' || inspection.actorRef !== self) return;
    if (++count > MOST_MICROSTEPS) throw new Error('Its transitions loop, and it never settles.');
    const { event, _transitions: transitions } = inspection;
    microsteps.push({ event, transitions, snapshot: inspection.snapshot as AnyMachineSnapshot });
  });
  self.getSnapshot = () => current;
  const ignore = (): void => undefined;
  const scope: Scope = {
    self: self as Scope['self'],
    id: self.id,
    sessionId: self.sessionId,
    system: self.system,
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: (action) => actions.push(action),
  };

  function run(from: Partial<Moment>, first: () => AnyMachineSnapshot): Outcome {
    let { timers = [] } = from;
    const macrosteps: Outcome['macrosteps'] = [];
    const said: AnyEventObject[] = [];
    const queue = [first];
    [current, now, count] = [from.snapshot, from.now ?? 0, 0];

    const deliver = ({ type, params }: Action): void => {
      if (type === 'xstate.cancel') {
        const id = typeof params === 'string' ? params : (params as Delivery).sendId;
        const cancelled = timers.findLast((timer) => timer.id === id);
        timers = timers.filter((timer) => timer !== cancelled);
      }
      if (!['xstate.raise', 'xstate.sendTo', 'xstate.emit'].includes(type)) return;
      const { event, id, delay, to: target = self } = params as Delivery;
      const to = target === self ? undefined : target.id;
      if (delay === Infinity) return;
      if (typeof delay === 'number') {
        const timer = { id, event, to, startedAt: now, dueAt: now + (delay > 0 ? delay : 0) };
        timers = [...timers, timer].sort((a, b) => a.dueAt - b.dueAt);
      } else if (type === 'xstate.emit') said.push(event);
      else if (to !== undefined) said.push({ to, ...event });
      else if (type === 'xstate.sendTo') queue.push(() => transition(event));
    };

    for (const next of queue) {
      [microsteps, actions] = [[], []];
      const before = current;
      current = next();
      macrosteps.push({ before, microsteps });
      for (const { type, params } of actions) {
        if (effects.includes(type)) said.push({ type, ...(params as object | undefined) });
      }
      actions.forEach(deliver);
      if (current.status === 'active') continue;
      timers = [];
      break;
    }
    const snapshot = current as AnyMachineSnapshot;
    const ended = from.ended?.filter((child) => childActors(snapshot)[child.id] === child) ?? [];
    return { moment: { snapshot, now, timers, ended }, macrosteps, said };
  }

  function transition(event: AnyEventObject): AnyMachineSnapshot {
    return machine.transition(current as AnyMachineSnapshot, event, scope) as AnyMachineSnapshot;
  }

  function send(moment: Moment, event: AnyEventObject): Outcome {
    const id = childEndedBy(event.type);
    const child = id === undefined ? undefined : childActors(moment.snapshot)[id];
    const from = child ? { ...moment, ended: [...moment.ended, child] } : moment;
    return run(from, () => transition(event));
  }

  return {
    now: () => now,
    visit: (moment) => void (now = moment.now),
    start: (input) => run({}, () => machine.getInitialSnapshot(scope, input) as AnyMachineSnapshot),
    send,
    fire(from, timer) {
      const { to, event, dueAt } = timer;
      const moment = { ...from, now: dueAt, timers: from.timers.filter((one) => one !== timer) };
      if (to === undefined) return send(moment, event);
      return { moment, macrosteps: [], said: [{ to, ...event }] };
    },
  };
}

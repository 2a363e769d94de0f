/** Takes checked steps from any place that it has reached, so that paths share their beginnings. */
import type { AnyEventObject, AnyStateMachine } from 'xstate';
import { delayNameOf } from '../diagram/structure.ts';
import { Run, thinkingTime, timerName } from './checks.ts';
import { collectCoverage, uniqueName, type Collector } from './coverage.ts';
import { candidateEvents, childEndedBy, type NamedEvent } from './events.ts';
import { ModelFailure } from './failure.ts';
import { scenariosOf, type ModelOptions, type Route } from './options.ts';
import { Payloads } from './payloads.ts';
import { Expectation } from './reference.ts';
import { simulate, type Moment, type Simulation, type Timer } from './simulation.ts';
import { messageOf, waitName, waitOf } from './words.ts';

/** An event to send, or a timer to wait for. */
export interface Step extends NamedEvent {
  timer?: Timer;
  /** When the wait ends, if only part of the timer's delay passes. */
  until?: number;
}

/** The end of a path. */
export interface Place {
  scenario: string;
  moment: Moment;
  from?: { place: Place; step: Step; ticks: readonly number[] };
  depth: number;
  /** The transitions of each microstep that led here from the place before. */
  taken: readonly (readonly string[])[];
  /** The path's latest transitions, however many ignored events ago. */
  last: readonly string[];
}

/** From the start to the place itself. */
export function placesTo(place: Place): Place[] {
  const places = [];
  for (let at: Place | undefined = place; at; at = at.from?.place) places.push(at);
  return places.reverse();
}

export function stepsTo(place: Place): Step[] {
  return placesTo(place).flatMap(({ from }) => from?.step ?? []);
}

export function routeTo(place: Place): Required<Route> {
  return { scenario: place.scenario, path: stepsTo(place).map(({ name }) => name) };
}

/** A path with the time that a model lets pass before each event, since a race may turn on it. */
function timedPathTo(place: Place): string[] {
  return placesTo(place).flatMap(({ from }) => {
    if (!from) return [];
    const { now, timers } = from.place.moment;
    const ms = timers[0] && !from.step.timer ? Math.floor(thinkingTime(now, timers[0].dueAt)) : 0;
    return ms > 0 ? [waitName(ms), from.step.name] : from.step.name;
  });
}

export class Walker {
  readonly machine: AnyStateMachine;
  readonly options: ModelOptions;
  readonly scenarios: Readonly<Record<string, unknown>>;
  readonly coverage: Collector;
  readonly payloads = new Payloads();
  readonly #simulation: Simulation;

  constructor(machine: AnyStateMachine, options: ModelOptions) {
    this.machine = machine;
    this.options = options;
    this.scenarios = scenariosOf(options);
    this.coverage = options.coverage ?? collectCoverage(machine);
    this.#simulation = simulate(machine, options.model?.effects);
  }

  start(scenario: string): Place {
    const { clock } = this.options;
    const input = this.scenarios[scenario];
    const outcome = this.#simulation.start(
      clock ? { ...(input as object | undefined), [clock]: this.#simulation.now } : input,
    );
    const { moment } = outcome;
    if (moment.snapshot.status === 'error' && input === undefined) {
      const cause: unknown = moment.snapshot.error;
      const advice = 'If it needs input, give the option `input`.';
      throw new Error(`${this.machine.id} cannot start: ${messageOf(cause)}\n${advice}`, { cause });
    }
    const place: Place = { scenario, moment, depth: 0, taken: [], last: [] };
    this.#check(place, (run) => (run.begin(outcome), true));
    return place;
  }

  situationAt({ scenario, moment }: Place): unknown {
    this.#simulation.visit(moment);
    return this.options.situation?.(moment.snapshot, scenario);
  }

  stepsFrom({ scenario, moment }: Place): Step[] {
    const { snapshot, timers, ended } = moment;
    this.#simulation.visit(moment);
    const candidates = candidateEvents(this.options, scenario, snapshot);
    this.payloads.noteGiven(candidates);
    const events = candidates.flatMap((candidate): Step | [] => {
      const { name, event } = candidate;
      if (delayNameOf(event.type)) {
        const timer = timers.find((one) => one.event.type === event.type);
        return timer ? { name, event, timer } : [];
      }
      const hasEnded = ended.some(({ id }) => id === childEndedBy(event.type));
      return hasEnded ? [] : candidate;
    });
    const delayed = timers
      .filter(({ event }) => !delayNameOf(event.type))
      .filter(
        (timer, at, all) => all.findIndex((one) => timerName(one) === timerName(timer)) === at,
      )
      .map((timer) => ({ name: timerName(timer), event: timer.event, timer }));
    const { allows } = this.options;
    return [...events, ...delayed].filter(({ name }) => allows?.(name, snapshot, scenario) ?? true);
  }

  /** Gives nothing for a step that turns out to need a payload, or a delay that does not end. */
  take(from: Place, { ...step }: Step): Place | undefined {
    // A sample may work its payload out when it is read, and the model reads it again and again.
    const event: AnyEventObject = (step.event = { ...step.event });
    const attempt = (watched: AnyEventObject): unknown =>
      this.#simulation.send(from.moment, watched);
    if (step.isBare && !this.payloads.mayGoBare(step, attempt)) return undefined;

    const place: Place = { ...from, from: { place: from, step, ticks: [] }, depth: from.depth + 1 };
    const move = (run: Run): boolean =>
      step.timer
        ? run.waitFor(step.name, step.timer, step.until)
        : (run.send(step.name, event), true);
    return this.#check(place, move) ? place : undefined;
  }

  takeByName(from: Place, name: string): Place | undefined {
    const steps = this.stepsFrom(from);
    const step = steps.find((one) => one.name === name) ?? this.#partOfDelay(from, name, steps);
    return step && this.take(from, step);
  }

  /** `afterwards` are steps beyond the place. */
  failureAt(place: Place, fault: unknown, afterwards: readonly string[] = []): ModelFailure {
    const { replay, input, random, model } = this.options;
    const route = { ...routeTo(place), path: [...routeTo(place).path, ...afterwards] };
    const path =
      model && route.path.some(waitOf) ? [...timedPathTo(place), ...afterwards] : route.path;
    const bare = stepsTo(place).flatMap(({ event, isBare }) => (isBare ? event.type : []));
    return new ModelFailure(this.machine.id, route, fault, [
      ...this.payloads.notesOn(bare),
      ...(random ? [`Found by a random walk, with seed ${random.seed ?? 0}.`] : []),
      // A replay knows only the scenarios.
      ...(replay && input === undefined ? [replay({ ...route, path })] : []),
    ]);
  }

  /** A step such as `wait 600 ms`, which is possible while one of `steps` is a longer wait. */
  #partOfDelay({ scenario, moment }: Place, name: string, steps: Step[]): Step | undefined {
    const until = moment.now + (waitOf(name) ?? Infinity);
    const timer = steps.find((step) => step.timer && step.timer.dueAt > until)?.timer;
    if (!timer || this.options.allows?.(name, moment.snapshot, scenario) === false)
      return undefined;
    return { name, event: { type: name }, timer, until };
  }

  /** Makes the move that leads to a place, and fills the place in. */
  #check(place: Place, move: (run: Run) => boolean): boolean {
    const taken: string[][] = [];
    let run: Run | undefined;
    // A fault may come in a wait, before its own delay has ended.
    let reached = place.from?.step.timer ? place.from.place : place;
    try {
      run = new Run(this.#simulation, this.options, place.moment, this.#expectedBefore(place));
      run.onOutcome = ({ macrosteps }) => {
        for (const { before, microsteps } of macrosteps) {
          place.last = this.coverage.record(before, microsteps, place.last);
          for (const { transitions } of microsteps) {
            if (transitions.length > 0) taken.push(transitions.map(uniqueName));
          }
        }
      };
      if (!move(run)) return false;
      reached = Object.assign(place, { moment: run.moment, taken });
      if (place.from) place.from.ticks = [...run.ticks];
      run.checkAfterwards(place.from?.place.moment);
    } catch (fault) {
      throw this.failureAt(reached, fault, run?.waited);
    }
    if (place.from) this.options.onPath?.(routeTo(place), place.moment.snapshot);
    return true;
  }

  /** A model keeps its state in variables, which cannot be copied, so it plays the path again. */
  #expectedBefore({ scenario, from }: Place): Expectation | undefined {
    const { model } = this.options;
    if (!model) return undefined;
    const expected = new Expectation(model, this.scenarios[scenario]);
    for (const { from: earlier } of from ? placesTo(from.place) : []) {
      for (const time of earlier?.ticks ?? []) expected.tick(time);
      if (earlier && !earlier.step.timer) expected.hear(earlier.step.name, earlier.step.event);
      expected.says.length = 0;
    }
    return expected;
  }
}

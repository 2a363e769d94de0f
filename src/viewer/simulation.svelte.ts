import {
  SimulatedClock,
  createActor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
} from 'xstate';
import { isolated, candidateEvents, type NamedEvent } from '../diagram/isolated.ts';
import { Recorder } from '../diagram/recorder.ts';
import { delayNameOf } from '../diagram/structure.ts';
import type { Track } from '../diagram/track.svelte.ts';
import type { Chart } from './chart.ts';

/** One machine, alone, on a clock that the developer controls. */
export class Simulation {
  readonly scenario: string;
  readonly recorder: Recorder;
  readonly track: Track;
  /** Simulated milliseconds for each real one. */
  speed = $state(1);
  /** Why a replay stopped short, or why the machine failed. */
  trouble: string | undefined = $state();

  readonly #chart: Chart;
  readonly #clock = new SimulatedClock();
  readonly #actor: AnyActorRef;

  constructor(chart: Chart, scenario: string, path: readonly string[] = []) {
    const now = (): number => this.#clock.now();
    this.scenario = scenario;
    this.#chart = chart;
    this.recorder = new Recorder(now, () => chart.View !== undefined);
    this.track = this.recorder.track(chart.id);

    const input = { ...chart.scenarios[scenario], now };
    const options = { input, clock: this.#clock, inspect: this.recorder.inspect };
    const actor = createActor(isolated(chart.machine), options);
    actor.subscribe({ error: (error) => (this.trouble = `The machine failed: ${String(error)}`) });
    this.#actor = actor.start();
    if (path.length > 0) this.#replay(path);
  }

  /** What the machine would do something about just now. */
  get possibleEvents(): NamedEvent[] {
    const snapshot = this.track.latest?.snapshot;
    if (!snapshot) return [];
    return candidateEvents(this.#chart, this.scenario, snapshot).filter(({ event }) =>
      delayNameOf(event.type) ? this.#remainingOf(event) !== undefined : snapshot.can(event),
    );
  }

  /** Sends an event. A delay's own event skips to the end of that delay instead. */
  send(event: AnyEventObject): void {
    const remaining = this.#remainingOf(event);
    if (remaining === undefined) this.#actor.send(event);
    else this.#clock.increment(remaining);
  }

  /** Moves the clock at `speed` while a delay runs. Call it in an effect. */
  keepTime(): () => void {
    let frame = 0;
    let last = performance.now();
    const tick = (): void => {
      const now = performance.now();
      frame = requestAnimationFrame(tick);
      this.#clock.increment((now - last) * this.speed);
      last = now;
    };
    if (this.speed > 0 && this.track.delays.length > 0) frame = requestAnimationFrame(tick);
    return () => {
      cancelAnimationFrame(frame);
    };
  }

  #remainingOf({ type }: AnyEventObject): number | undefined {
    const delay = this.track.delays.find(({ id }) => id === type);
    // Rounded up, or floating point could leave the clock a hair short.
    return delay && Math.ceil(delay.startedAt + delay.ms - this.#clock.now());
  }

  #replay(path: readonly string[]): void {
    this.speed = 0;
    for (const [index, name] of path.entries()) {
      const snapshot = this.#actor.getSnapshot() as AnyMachineSnapshot;
      const candidate = candidateEvents(this.#chart, this.scenario, snapshot).find(
        (one) => one.name === name,
      );
      if (!candidate) {
        this.trouble = `The replay stopped at step ${index + 1}: “${name}” is not possible here.`;
        return;
      }
      this.send(candidate.event);
    }
  }
}

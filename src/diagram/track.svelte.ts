import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';

export const MAX_STEPS = 200;

export interface Step {
  readonly number: number;
  /** Its place among the steps of every machine. */
  readonly order: number;
  readonly at: number;
  readonly event: AnyEventObject;
  /** The transitions that it fired, by name. */
  readonly taken: readonly string[];
  readonly snapshot: AnyMachineSnapshot;
  /** The game that was on the screen, if one was. */
  readonly game?: AnyMachineSnapshot;
}

export interface RunningDelay {
  /** The event that it will send. */
  readonly id: string;
  readonly startedAt: number;
  readonly ms: number;
}

/** One machine's latest steps and running delays. It carries on from one actor to the next. */
export class Track {
  #steps: readonly Step[] = $state.raw([]);
  #delays: readonly RunningDelay[] = $state.raw([]);

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get latest(): Step | undefined {
    return this.#steps.at(-1);
  }

  get delays(): readonly RunningDelay[] {
    return this.#delays;
  }

  add(step: Omit<Step, 'number'>): void {
    const number = (this.latest?.number ?? 0) + 1;
    this.#steps = [...this.#steps.slice(1 - MAX_STEPS), { ...step, number }];
  }

  startDelay(delay: RunningDelay): void {
    this.#delays = [...this.#delays, delay];
  }

  /** Ends one delay, or with no id all of them. */
  endDelay(id?: string): void {
    this.#delays = this.#delays.filter((delay) => id !== undefined && delay.id !== id);
  }
}

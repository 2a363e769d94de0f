import { getAbortSignal } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Now } from '../../machines/stopwatch.ts';

/**
 * The page handles one finger after another. Those that the panel reported together get the same
 * reading of the clock, so that they tie, and no seat gains by coming first in the queue.
 */
export class Moments {
  readonly #now: Now;
  #latest: { event: Event; moment: number } | undefined;

  constructor(now: Now) {
    this.#now = now;
  }

  /** Of the lift or the key that is being handled, if any is. */
  get current(): number | undefined {
    return this.#latest?.event.eventPhase === Event.NONE ? undefined : this.#latest?.moment;
  }

  readonly watch: Attachment = () => {
    const note = (event: Event): void => {
      const together = this.#latest?.event.timeStamp === event.timeStamp ? this.#latest : undefined;
      this.#latest = { event, moment: together?.moment ?? this.#now() };
    };
    const options = { capture: true, signal: getAbortSignal() };
    for (const type of ['pointerup', 'keydown']) on(window, type, note, options);
  };
}

/** How much a caller may ask. Each instance counts for itself. */
import { refusal } from './refusal.ts';

export const MAX_BODY_BYTES = 256 * 1024;

/** In a minute. */
export const RATES = {
  requestsFromAnAddress: 6000,
  requestsFromAKiosk: 600,
  wrongPasswordsFromAnAddress: 10,
};

const WINDOW_MS = 60_000;

/** Counts by the minute, and forgets all when the minute ends, which bounds its memory. */
export class RateLimit {
  readonly #counts = new Map<string | number, number>();
  readonly #most: number;
  readonly #what: string;
  readonly #now: () => number;
  #startedAt = -Infinity;

  constructor(most: number, what: string, now: () => number) {
    this.#most = most;
    this.#what = what;
    this.#now = now;
  }

  /** Throws a 429 if the caller has used up its minute. */
  check(caller: string | number): void {
    const now = this.#now();
    if (now < this.#startedAt || now >= this.#startedAt + WINDOW_MS) {
      this.#startedAt = now;
      this.#counts.clear();
    }
    if ((this.#counts.get(caller) ?? 0) < this.#most) return;
    const seconds = Math.ceil((this.#startedAt + WINDOW_MS - now) / 1000);
    throw refusal(429, `The limit is ${this.#most} ${this.#what} a minute. Wait ${seconds} s.`, {
      'Retry-After': String(seconds),
    });
  }

  count(caller: string | number): void {
    this.check(caller);
    this.#counts.set(caller, (this.#counts.get(caller) ?? 0) + 1);
  }
}

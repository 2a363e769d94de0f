/**
 * A tap on a board is answered first: the tap's own frame draws the board, its state and the
 * figures. Words and buttons cost several times as much, so they follow just after that frame.
 * `Board` and `GameLayout` see to this, and a game's own code has no need of it.
 */
import { createContext, untrack } from 'svelte';

/** One game's schedule. Its host makes it. */
export class AnswerFirst {
  #isAnswering = $state(false);
  readonly #waiting: (() => void)[] = [];
  // After a tap, Chromium paints before it delivers a message. A timer or an animation frame would
  // stall in a hidden page, and under a test's clock.
  readonly #channel = new MessageChannel();

  constructor() {
    this.#channel.port1.onmessage = this.finish;
  }

  /** Call it before the tap is sent to a chart. */
  begin(): void {
    this.#isAnswering = true;
    this.#channel.port2.postMessage(null);
  }

  /** Lets the rest catch up. A new press calls it at once, so that it never acts on a stale page. */
  readonly finish = (): void => {
    this.#isAnswering = false;
    for (const work of this.#waiting.splice(0)) work();
  };

  /** Does the work now or, during an answer, straight after it. Work keeps its order. */
  after(work: () => void): void {
    untrack(() => {
      if (this.#isAnswering) this.#waiting.push(work);
      else work();
    });
  }

  /** Follows a value, but neither changes nor calls `read` during an answer. */
  deferred<Value>(read: () => Value): { readonly current: Value } {
    const live = $derived.by(read);
    let held: { value: Value } | undefined;
    const { value } = $derived.by(
      () => (held = this.#isAnswering && held ? held : { value: live }),
    );
    return {
      get current(): Value {
        return value;
      },
    };
  }

  close(): void {
    this.#channel.port1.close();
  }
}

export const [useAnswerFirst, provideAnswerFirst] = createContext<AnswerFirst>();

/**
 * Calls `react` at the start, and whenever one of the values changes. If a tap changed it, the
 * call comes just after the tap's frame.
 */
export function onChange(read: () => (string | number | boolean)[], react: () => void): void {
  const answer = useAnswerFirst();
  const values = $derived(read().join());
  let seen: string | undefined;
  $effect(() => {
    if (values !== seen) answer.after(react);
    seen = values;
  });
}

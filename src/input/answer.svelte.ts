/**
 * A tap on a board is answered first: its frame holds the board, its state and the figures.
 * Words, buttons, sound and storage follow, since they cost several times as much.
 */

let isAnswering = $state(false);
const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets the page catch up. New input calls for it at once, so that nothing acts on a stale page. */
export function finishAnswer(): void {
  isAnswering = false;
  for (const work of waiting.splice(0)) work();
}

/** Call it before the tap is sent to a chart. */
export function answerFirst(): void {
  isAnswering = true;
  // After a tap, Chromium paints before it delivers a message. A timer or an animation frame would
  // stall in a hidden page, and under a test's clock.
  channel ??= new MessageChannel();
  channel.port1.onmessage = finishAnswer;
  channel.port2.postMessage(null);
}

/** Does the work now or, during an answer, straight after it. Work keeps its order. */
export function afterAnswer(work: () => void): void {
  if (isAnswering) waiting.push(work);
  else work();
}

/** Follows a value, but stands still during an answer. */
export function deferred<Value>(read: () => Value): { readonly current: Value } {
  let held: { value: Value } | undefined;
  const { value } = $derived.by(() => (held = isAnswering && held ? held : { value: read() }));
  return {
    get current(): Value {
      return value;
    },
  };
}

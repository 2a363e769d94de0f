/** The page follows a tap on a board with a message to itself, which needs a real task to arrive. */
const { postMessage } = MessagePort.prototype;
const own = new MessageChannel();
let isUnderWay = false;

export function installMessages(): void {
  MessagePort.prototype.postMessage = function (...parts) {
    isUnderWay = true;
    postMessage.apply(this, parts);
  };
}

/** Waits for a message sent behind the page's. */
export async function deliverMessages(): Promise<void> {
  if (!isUnderWay) return;
  isUnderWay = false;
  await new Promise((resolve) => {
    own.port1.onmessage = resolve;
    postMessage.call(own.port2, null);
  });
}

import { writeDevice } from './device.ts';
import { logFault } from './faults.ts';

let pending: { game: string; save: unknown; address: string } | null = null;

function write(): void {
  writeDevice('unfinished', pending).catch(logFault);
  pending = null;
}

// A message waits for the frame that answers a tap, and unlike a timer it is never throttled.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (): void => {
  if (pending) write();
};

/** A game's end is written at once, so that it is always stored ahead of its result. */
export function storeSave(game: string, save: unknown): void {
  pending = save ? { game, save, address: location.search } : null;
  if (pending) port2.postMessage(null);
  else write();
}

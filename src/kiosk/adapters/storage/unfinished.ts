import { writeDevice } from './device.ts';
import { logFault } from './faults.ts';

export function storeSave(game: string, save: unknown): void {
  writeDevice('unfinished', save ? { game, save, address: location.search } : null).catch(logFault);
}

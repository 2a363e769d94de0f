/** Takes old results out of a backup, off the thread that answers the heartbeats. */
import { parentPort, workerData } from 'node:worker_threads';
import { withoutOldResults, type Ageing } from './old-results.ts';

const { bytes, before, now } = workerData as Ageing;
parentPort?.postMessage(withoutOldResults({ bytes, before, now }));

import { Worker } from 'node:worker_threads';

const PARSE = `JSON.parse(new TextDecoder().decode(require('node:worker_threads').workerData))`;

/** On a thread of its own: years of results take seconds to parse, and heartbeats must be heard. */
export function isJson(bytes: Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    new Worker(PARSE, { eval: true, workerData: bytes })
      .on('error', (error) => (error.name === 'SyntaxError' ? resolve(false) : reject(error)))
      .on('exit', () => resolve(true));
  });
}

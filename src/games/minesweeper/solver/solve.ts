import { dealClassic } from '../../../../machines/games/minesweeper/deal.ts';
import type { Answers, Solve } from '../../../../machines/games/minesweeper/questions.ts';
import { afterAnswer } from '../../../input/answer.svelte.ts';
import type { Reply, Request } from './worker.ts';

/** A worker between questions. Starting one takes longer than most searches. */
let idle: Worker | undefined;

function takeWorker(): Worker {
  const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return worker;
}

function keep(worker: Worker): void {
  idle?.terminate();
  idle = worker;
  // One that failed to load would never answer.
  worker.onerror = (): void => {
    idle = undefined;
  };
}

/** Starts a worker ahead of the first question. */
export function warmUp(): void {
  keep(takeWorker());
}

/** A search cannot be interrupted, so a cancelled one loses its worker. */
export const solveInWorker: Solve = (task, question, cancellation) =>
  new Promise((resolve, reject) => {
    type Answer = Answers[typeof task];
    if ('noGuess' in question && !question.noGuess) {
      resolve(dealClassic(question) as Answer);
      return;
    }
    let worker: Worker | undefined = takeWorker();
    const finish = (dispose: (used: Worker) => void): void => {
      if (worker) dispose(worker);
      worker = undefined;
    };
    const abandon = (): void => {
      finish((used) => {
        used.terminate();
      });
    };
    cancellation.addEventListener('abort', abandon);
    worker.onerror = (): void => {
      abandon();
      reject(new Error('The solver could not be started'));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      finish(keep);
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.answer as Answer);
    };
    afterAnswer(() => worker?.postMessage({ task, question } satisfies Request));
  });

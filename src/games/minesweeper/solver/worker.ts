/** Runs the searches off the page's thread, one question at a time. */
import type { Questions, Task } from '../../../../machines/games/minesweeper/questions.ts';
import { tasks } from '../../../../machines/games/minesweeper/tasks.ts';

export interface Request<Name extends Task = Task> {
  task: Name;
  question: Questions[Name];
}

export type Reply = { answer: unknown } | { error: string };

function reply<Name extends Task>({ task, question }: Request<Name>): Reply {
  try {
    return { answer: tasks[task](question) };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  postMessage(reply(data));
});

/** All the searching that the game needs, by name, so that a host can run it on another thread. */
import { dealBoard } from './dealing/deal-board.ts';
import { gradeBoard } from './grade.ts';
import type { Tasks, Solve } from './questions.ts';
import { advise } from './solver/advise.ts';
import { analyse } from './solver/analyse.ts';
import { judgeMove } from './solver/verdict.ts';

export const tasks: Tasks = {
  deal: dealBoard,
  advise: ({ view, mineCount, flags, near }) => advise(view, mineCount, flags, near),
  weigh: ({ view, mineCount }) => analyse(view, mineCount).chances,
  judge: ({ view, mineCount, cells }) => judgeMove(view, mineCount, cells),
  grade: ({ layout, start }) => gradeBoard(layout, start),
};

/** Searches on the caller's own thread. */
export const solveHere: Solve = (task, question) =>
  new Promise((resolve) => {
    resolve(tasks[task](question));
  });

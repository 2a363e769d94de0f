import { asks } from './actors.ts';
import { minesweeperChart } from './chart.ts';
import { hintMachine } from './hint/chart.ts';
import { lessonMachine } from './lesson/chart.ts';
import type { Solve } from './questions.ts';
import { replayMachine } from './replay/chart.ts';

/** The game and its three smaller charts, all putting their questions to one solver. */
export function assembleMinesweeper(solve: Solve): typeof minesweeperChart {
  const adviser = asks('advise', solve);
  return minesweeperChart.provide({
    actors: {
      dealer: asks('deal', solve),
      judge: asks('judge', solve),
      grader: asks('grade', solve),
      hint: hintMachine.provide({ actors: { adviser } }),
      lesson: lessonMachine.provide({ actors: { adviser } }),
      replay: replayMachine.provide({ actors: { oddsmaker: asks('weigh', solve) } }),
    },
  });
}

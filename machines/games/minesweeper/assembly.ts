import { is } from 'valibot';
import { defineHeadlessGame, type HeadlessGame } from '../../game.ts';
import { solverActor } from './actors.ts';
import { minesweeperBot } from './bot.ts';
import { minesweeperChart } from './chart.ts';
import { hintMachine } from './hint/chart.ts';
import { minesweeperVenueOptions } from './offer.ts';
import type { Solve } from './questions.ts';
import { minesweeperRace } from './race/index.ts';
import {
  minesweeperBoardsOnOffer,
  minesweeperRanking,
  minesweeperResultProblem,
} from './ranking.ts';
import { replayMachine } from './replay/chart.ts';
import { MinesweeperSave } from './save.ts';

/** The game and its smaller charts, all putting their questions to one solver. */
export function assembleMinesweeper(solve: Solve): typeof minesweeperChart {
  return minesweeperChart.provide({
    actors: {
      dealer: solverActor('deal', solve),
      judge: solverActor('judge', solve),
      grader: solverActor('grade', solve),
      hint: hintMachine.provide({ actors: { adviser: solverActor('advise', solve) } }),
      replay: replayMachine.provide({ actors: { oddsmaker: solverActor('weigh', solve) } }),
    },
  });
}

/** The game with a given solver. The page calls this, since index.ts would bundle the solver too. */
export function minesweeperWith(
  solve: Solve,
): HeadlessGame<'minesweeper', typeof minesweeperChart> {
  return defineHeadlessGame({
    name: 'minesweeper',
    menuOrder: 2,
    machine: assembleMinesweeper(solve),
    bot: minesweeperBot,
    race: minesweeperRace,
    ranking: minesweeperRanking,
    venueOptions: minesweeperVenueOptions,
    boardsOnOffer: minesweeperBoardsOnOffer,
    resultProblem: minesweeperResultProblem,
    isSave: (save) => is(MinesweeperSave, save),
    // Flags on a covered board are guesses, and a game that is over has given its result.
    hasProgress: (snapshot) => snapshot.hasTag('playing') || snapshot.hasTag('paused'),
  });
}

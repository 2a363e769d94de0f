/** The leaderboard and placing charts, given this kiosk's storage and its dashboard, if it has one. */
import { fromCallback, fromPromise } from 'xstate';
import { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
import { placingMachine, type PlacingEvent } from '../../../machines/scores/placing/chart.ts';
import type { DashboardLink } from './dashboard/dashboard-link.ts';
import { clearBacklog } from './storage/backlog.ts';
import { logFault } from './storage/faults.ts';
import { readBoards, readStanding, type Rankings } from './storage/ranks.ts';
import { storeResult, storeSignature } from './storage/results.ts';

export interface Scores {
  /** For visitors: the dashboard's scores, or with it away this kiosk's. */
  boards: typeof leaderboardMachine;
  placing: typeof placingMachine;
  storeResult: typeof storeResult;
}

export function logAndThrow(error: unknown): never {
  logFault(error);
  throw error;
}

export function wireScores(rankings: Rankings, link: DashboardLink | undefined): Scores {
  clearBacklog(rankings).then(link?.nudge, logFault);
  return {
    boards: leaderboardMachine.provide({
      actors: {
        readBoards: fromPromise(
          async ({ input: period }) =>
            (await link?.readBoards(period)) ?? readBoards(rankings, period),
        ),
      },
    }),
    placing: placingMachine.provide({
      actors: {
        readStanding: fromPromise(({ input: id }) => readStanding(rankings, id).catch(logAndThrow)),
        storeSignature: fromPromise(async ({ input: { id, ...signature } }) => {
          await storeSignature(id, signature).catch(logAndThrow);
          link?.nudge();
          return signature;
        }),
        watchUpload: fromCallback(({ input: id, sendBack }) =>
          link?.watch(id, (status) => {
            sendBack({ type: 'upload.changed', status } satisfies PlacingEvent);
          }),
        ),
      },
    }),
    async storeResult(game, result) {
      const id = await storeResult(game, result);
      link?.nudge();
      return id;
    },
  };
}

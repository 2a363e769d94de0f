/** The staff chart, given the real storage and speaker. */
import { fromPromise } from 'xstate';
import { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
import { staffMachine, type StaffEvent } from '../../../machines/kiosk/staff/chart.ts';
import type { Report } from '../../../machines/kiosk/staff/context.ts';
import type { DashboardLink } from './dashboard/dashboard-link.ts';
import { checkPin, recallWait, storePin } from './pin.ts';
import { logAndThrow } from './scores.ts';
import type { VenueSettings } from './settings-file.ts';
import type { Speaker } from './sound.ts';
import { checkBackup, downloadBackup, readReport } from './staff-report.ts';
import { writeDevice } from './storage/device.ts';
import { logFault } from './storage/faults.ts';
import { readBoards, removeResults, type Rankings } from './storage/ranks.ts';

export function wireStaff(
  venue: VenueSettings,
  rankings: Rankings,
  speak: Speaker,
  link?: DashboardLink,
): typeof staffMachine {
  return staffMachine.provide({
    actors: {
      recallWait: fromPromise(recallWait),
      checkPin: fromPromise(({ input: pin }) => checkPin(pin(), venue.secrets.staffPin)),
      storePin: fromPromise(({ input: pin }) => storePin(pin())),
      readReport: fromPromise(async (): Promise<Report> => ({
        ...(await readReport(venue)),
        dashboard: (await link?.report().catch(logFault)) ?? undefined,
      })),
      storeToken: fromPromise(async ({ input: token }): Promise<unknown> =>
        link?.storeToken(token()),
      ),
      // Staff can remove only what was played here.
      leaderboard: leaderboardMachine.provide({
        actors: {
          readBoards: fromPromise(({ input: period }) => readBoards(rankings, period)),
          removeEntry: fromPromise(async ({ input: entry }): Promise<unknown> => {
            await removeResults(rankings, entry ? [entry.id] : []).catch(logAndThrow);
            link?.nudge();
            return undefined;
          }),
        },
      }),
      makeBackup: fromPromise(() => downloadBackup(rankings)),
      checkBackup: fromPromise(async ({ input: read }) => checkBackup(await read(), rankings)),
    },
    actions: {
      storeOverrides: ({ self }, { overrides }) => {
        writeDevice('settings', { values: overrides }).catch((error: unknown) => {
          self.send({ type: 'settings.failed', error } satisfies StaffEvent);
        });
      },
      playTestSound: (_, { volume }) => {
        speak('win', volume);
      },
    },
  });
}

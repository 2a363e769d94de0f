/** The kiosk and staff charts, given the real storage, speaker and clock. */
import { fromPromise, type AnyActorRef } from 'xstate';
import { kioskMachine, type KioskEvent } from '../machines/kiosk/chart.ts';
import { staffMachine, type StaffEvent } from '../machines/staff/chart.ts';
import type { Report } from '../machines/staff/context.ts';
import { games } from './games/index.ts';
import type { DashboardLink } from './platform/dashboard/dashboard-link.ts';
import { watchHours } from './platform/hours.ts';
import { restoreIfNeeded } from './platform/launcher.ts';
import { watchPage } from './platform/page.ts';
import { checkPin, recallWait, storePin } from './platform/pin.ts';
import { wireScores, type Scores } from './platform/scores.ts';
import type { VenueSettings } from './platform/settings-file.ts';
import { createSpeaker, type Speaker } from './platform/sound.ts';
import { checkBackup, downloadBackup, readReport } from './platform/staff-report.ts';
import { storeBest } from './platform/storage/bests.ts';
import { writeDevice } from './platform/storage/device.ts';
import { logFault } from './platform/storage/faults.ts';
import type { Rankings } from './platform/storage/ranks.ts';
import { readStored, type Resumption } from './platform/storage/stored.ts';
import { countUsage } from './platform/storage/usage.ts';

export const rankings: Rankings = new Map(
  games.map(({ name, scoreboard }) => [name, scoreboard.ranking]),
);

const resumption: Resumption = {
  isSound: (name, save) => games.find((game) => game.name === name)?.isSave(save) ?? false,
  // An address that asks for a game of its own gets that one.
  belongsHere: (address) =>
    address === location.search || !new URLSearchParams(location.search).has('game'),
};

function wireStaff(
  venue: VenueSettings,
  speak: Speaker,
  scores: Scores,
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
      leaderboard: scores.ownBoards,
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

function answer(kiosk: AnyActorRef, write: Promise<void>): void {
  write.then(
    () => {
      kiosk.send({ type: 'score.stored' } satisfies KioskEvent);
    },
    (error: unknown) => {
      logFault(error);
      kiosk.send({ type: 'score.failed' } satisfies KioskEvent);
    },
  );
}

export function wireKiosk(
  venue: VenueSettings,
  applyUpdate: () => void,
  link?: DashboardLink,
): typeof kioskMachine {
  const speak = createSpeaker();
  const scores = wireScores(rankings, link);
  return kioskMachine.provide({
    actors: {
      readStorage: fromPromise(async () => {
        const stored = await readStored(resumption);
        const wasRestored = await restoreIfNeeded(rankings).catch(logFault);
        const whole = wasRestored ? await readStored(resumption) : stored;
        // Under the launcher the file alone says whether there is a PIN.
        return { ...whole, hasPin: whole.hasPin && !venue.hasLauncher };
      }),
      watchPage,
      watchHours,
      staff: wireStaff(venue, speak, scores, link),
      leaderboard: scores.boards,
      placing: scores.placing,
    },
    actions: {
      playCue: (_, { cue, volume }) => {
        speak(cue, volume);
      },
      storeBest: ({ self }, { game, best }) => {
        answer(self, storeBest(game, best));
      },
      storeResult: ({ self }, { game, result }) => {
        answer(
          self,
          scores.storeResult(game, result).then((id) => {
            self.send({ type: 'result.stored', id });
          }),
        );
      },
      storeSave: (_, { game, save }) => {
        const record = save ? { game, save, address: location.search } : null;
        writeDevice('unfinished', record).catch(logFault);
      },
      countUsage: (_, usage) => void countUsage(usage).catch(logFault),
      logFault: (_, { error }) => {
        logFault(error);
      },
      applyUpdate,
    },
  });
}

/** The kiosk chart, given the real storage, speaker and clock. */
import { fromPromise, type AnyActorRef } from 'xstate';
import { kioskMachine, type KioskEvent } from '../machines/kiosk/chart.ts';
import type { Stored } from '../machines/kiosk/context.ts';
import { games } from './games/index.ts';
import type { DashboardLink } from './platform/dashboard/dashboard-link.ts';
import { watchHours } from './platform/hours.ts';
import { isLaunchersOwnPage } from './platform/launcher.ts';
import { restoreIfNeeded } from './platform/launcher-backups.ts';
import { wireStaff } from './platform/staff.ts';
import { watchPage } from './platform/page.ts';
import { wireScores } from './platform/scores.ts';
import type { VenueSettings } from './platform/settings-file.ts';
import { createSpeaker } from './platform/sound.ts';
import { storeBest } from './platform/storage/bests.ts';
import { logFault } from './platform/storage/faults.ts';
import type { Rankings } from './platform/storage/ranks.ts';
import { readStored, type Resumption } from './platform/storage/stored.ts';
import { storeSave } from './platform/storage/unfinished.ts';
import { countUsage } from './platform/storage/usage.ts';
import { afterAnswer } from './ui/answer.svelte.ts';

export const rankings: Rankings = new Map(
  games.map(({ name, scoreboard }) => [name, scoreboard.ranking]),
);

const resumption: Resumption = {
  isSound: (name, save) => games.find((game) => game.name === name)?.isSave(save) ?? false,
  // An address that asks for a game of its own gets that one.
  belongsHere: (address) =>
    address === location.search || !new URLSearchParams(location.search).has('game'),
};

function storeScore(kiosk: AnyActorRef, write: () => Promise<void>): void {
  afterAnswer(() => {
    write().then(
      () => {
        kiosk.send({ type: 'score.stored' } satisfies KioskEvent);
      },
      (error: unknown) => {
        logFault(error);
        kiosk.send({ type: 'score.failed' } satisfies KioskEvent);
      },
    );
  });
}

interface Host {
  applyUpdate: () => void;
  link?: DashboardLink;
}

export function wireKiosk(venue: VenueSettings, { applyUpdate, link }: Host): typeof kioskMachine {
  const speak = createSpeaker();
  const scores = wireScores(rankings, link);
  return kioskMachine.provide({
    actors: {
      readStorage: fromPromise(async (): Promise<Stored> => {
        const stored = await readStored(resumption);
        const wasRestored = isLaunchersOwnPage && (await restoreIfNeeded(rankings).catch(logFault));
        const whole = wasRestored ? await readStored(resumption) : stored;
        // Under the launcher the file alone says whether there is a PIN.
        return { ...whole, hasPin: whole.hasPin && !venue.hasLauncher };
      }),
      watchPage,
      watchHours,
      staff: wireStaff(venue, rankings, speak, link),
      leaderboard: scores.boards,
      placing: scores.placing,
    },
    actions: {
      playCue: (_, { cue, volume }) => {
        afterAnswer(() => speak(cue, volume));
      },
      storeBest: ({ self }, { game, best }) => {
        storeScore(self, () => storeBest(game, best));
      },
      storeResult: ({ self }, { game, result }) => {
        storeScore(self, () =>
          scores.storeResult(game, result).then((id) => {
            self.send({ type: 'result.stored', id });
          }),
        );
      },
      storeSave: (_, { game, save }) => {
        afterAnswer(() => storeSave(game, save));
      },
      countUsage: (_, usage) => void countUsage(usage).catch(logFault),
      logFault: (_, { error }) => {
        logFault(error);
      },
      applyUpdate,
    },
  });
}

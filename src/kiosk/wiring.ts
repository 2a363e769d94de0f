/** The kiosk chart, given the real storage, speaker and clock. */
import { fromPromise, type AnyActorRef } from 'xstate';
import { kioskMachine, type KioskEvent } from '../../machines/kiosk/chart.ts';
import type { Stored } from '../../machines/kiosk/context.ts';
import { games } from '../games/index.ts';
import type { DashboardLink } from './adapters/dashboard/dashboard-link.ts';
import { watchHours } from './adapters/hours.ts';
import { isLaunchersOwnPage } from './adapters/launcher.ts';
import { restoreIfNeeded } from './adapters/launcher-backups.ts';
import { wireStaff } from './adapters/staff.ts';
import { watchPage } from './adapters/page.ts';
import { wireScores } from './adapters/scores.ts';
import type { VenueSettings } from './adapters/settings-file.ts';
import { createSpeaker } from './adapters/sound.ts';
import { storeBest } from './adapters/storage/bests.ts';
import { logFault } from './adapters/storage/faults.ts';
import type { Rankings } from './adapters/storage/ranks.ts';
import { readStored, type Resumption } from './adapters/storage/stored.ts';
import { storeSave } from './adapters/storage/unfinished.ts';
import { countUsage } from './adapters/storage/usage.ts';

/** Does the work in a task of its own, so that a tap's frame is drawn first. */
function afterAnswer(work: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}

export const rankings: Rankings = new Map(games.map(({ name, ranking }) => [name, ranking]));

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

/** Every port without a browser, for the viewer and for tests of the whole kiosk. */
import type { Cue } from '../../../../machines/game.ts';
import type { Utterance } from '../../../../machines/kiosk/speech/utterance.ts';
import type { Tone } from '../../../board/tones.ts';
import { PLAIN_EXHIBIT } from '../../../exhibit/exhibit.ts';
import { SHIPPED, matchLanguage } from '../../../locales/tags.ts';
import {
  NO_SETTINGS,
  type CheckIn,
  type ManagedSettings,
  type UploadedResult,
} from '../../../protocol/dashboard.ts';
import type { Aside, Health, Heartbeat } from '../../../protocol/launcher.ts';
import type { Batch } from '../../../protocol/viewer.ts';
import { topScores } from '../../../scores/top-scores.ts';
import type { LoadedSettings } from '../../../settings/loaded.ts';
import type { Ports, Rankings } from '../../ports.ts';
import { inMemoryStorage } from './storage.ts';

/** What lies beyond the ports. A test sets these, and reads what the kiosk has done to them. */
export class World {
  date = (): Date => new Date();
  settings: Omit<LoadedSettings, 'problems'> = { values: {}, secrets: {} };
  exhibit = PLAIN_EXHIBIT;
  /** Change it to stand for an edit of the settings or the exhibit. */
  stamp = 'first';
  hasLauncher = false;
  isHostAway = false;
  isDashboardAway = false;
  /** The version that the host serves. */
  build = 'first';
  /** What the dashboard has for a managed kiosk. */
  managed: ManagedSettings = NO_SETTINGS;
  wantsBackup = false;
  hasViewer = false;
  /** The languages that have a voice. Dispatch `voices` after a change. */
  voices: readonly string[] = SHIPPED;
  /** Settles when an utterance has been said. */
  saying: (utterance: Utterance) => Promise<void> = () => Promise.resolve();

  isAwake = false;
  reloads = 0;
  readonly heard: Cue[] = [];
  readonly tones: Tone[] = [];
  readonly spoken: Utterance[] = [];
  readonly downloads = new Map<string, Blob>();
  /** The launcher's, the newest first, and those that it has taken off that list. */
  readonly backups: Blob[] = [];
  readonly backupsAside: Blob[] = [];
  /** Those that it may not read. */
  readonly lockedBackups = new Set<Blob>();
  /** Those that wait to be merged. */
  readonly unreadBackups = new Set<Blob>();
  lastBeat: Heartbeat | undefined;
  /** What was sent for a viewer. */
  readonly batches: Batch[] = [];
  /** The dashboard's, by id. */
  readonly uploaded = new Map<string, UploadedResult>();
  readonly checkIns: CheckIn[] = [];

  /** Dispatch `date`, `hidden`, `version` or `voices` here, or a `CustomEvent` called `error`. */
  readonly events = new EventTarget();
}

const backupNames = new WeakMap<Blob, string>();
let backupsNamed = 0;

/** A backup keeps its name from one device to the next. */
function nameOf(backup: Blob): string {
  const name = backupNames.get(backup) ?? `${backupsNamed++}`;
  backupNames.set(backup, name);
  return name;
}

export function inMemoryPorts(rankings: Rankings, world = new World()): Ports {
  const loadedBuild = world.build;

  const watch = (type: string, listener: (event: Event) => void): (() => void) => {
    world.events.addEventListener(type, listener);
    return () => world.events.removeEventListener(type, listener);
  };
  const ask = <Answer>(isAway: boolean, answer: () => Answer): Promise<Answer> =>
    isAway ? Promise.reject(new Error('It could not be reached.')) : Promise.resolve().then(answer);
  const health = (): Health => ({
    ok: true,
    version: 'in memory',
    build: world.build,
    uptimeSeconds: 0,
    restarts: 0,
    lastBackup: null,
    settingsProblems: [],
    storageProblem: world.lastBeat?.storageProblem,
    backupProblem: world.lastBeat?.backupProblem,
  });
  const listed = (): Blob[] => [...world.backups, ...world.unreadBackups];
  const named = (name: string): Blob | undefined => listed().find((one) => nameOf(one) === name);
  function setAside(backup: Blob | undefined, aside: Aside): void {
    if (!backup) return;
    if (!world.unreadBackups.delete(backup)) world.backups.splice(world.backups.indexOf(backup), 1);
    if (aside === 'unread') world.unreadBackups.add(backup);
    else world.backupsAside.push(backup);
  }

  return {
    storage: inMemoryStorage(rankings, () => world.date()),

    sound: {
      play(cue, volume) {
        if (volume > 0) world.heard.push(cue);
      },
      playTones(tones, volume) {
        if (volume > 0) world.tones.push(...tones);
        return () => undefined;
      },
    },

    speech: {
      speak: (utterance, signal) =>
        new Promise((resolve, reject) => {
          if (!world.voices.includes(utterance.language)) throw new Error('There is no voice.');
          world.spoken.push(utterance);
          signal.addEventListener('abort', () => resolve());
          world.saying(utterance).then(resolve, reject);
        }),
      watchVoices(listener) {
        const report = (): void => listener((language) => world.voices.includes(language));
        report();
        return watch('voices', report);
      },
    },

    page: {
      date: () => world.date(),
      watchDate: (listener) => watch('date', listener),
      watchHidden: (listener) => watch('hidden', listener),
      watchErrors: (listener) =>
        void watch('error', (event) => listener((event as CustomEvent<unknown>).detail, 'thrown')),
      afterFrame: (work) => queueMicrotask(work),
      keepAwake: (isWanted) => (world.isAwake = isWanted),
      download: (name, content) => world.downloads.set(name, content),
      reload: () => world.reloads++,
    },

    updates: {
      knownGames: { gameNames: [...rankings.keys()] },
      fetchSettings: () =>
        ask(world.isHostAway, () => ({
          hasLauncher: world.hasLauncher,
          read: () => Promise.resolve({ ...world.settings, problems: [], stamp: world.stamp }),
        })),
      loadExhibit({ asked }) {
        const { exhibit, stamp } = world;
        return Promise.resolve({
          exhibit,
          known: [...SHIPPED],
          settled: {},
          language: asked && matchLanguage(asked, SHIPPED),
          problems: [],
          hasChanged: () => ask(world.isHostAway, () => world.stamp !== stamp),
        });
      },
      checkVersion: () => ask(world.isHostAway, () => world.build !== loadedBuild),
      watchVersion: (listener) => watch('version', listener),
      activateVersion: () => Promise.resolve(),
      dropOfflineCopy: () => undefined,
    },

    launcher: {
      isOwnPage: world.hasLauncher,
      health: () => (world.hasLauncher ? health() : undefined),
      beat: (beat) =>
        ask(world.isHostAway, () => {
          world.lastBeat = beat;
          const isDue = world.wantsBackup || beat.backupProblem !== undefined;
          return { health: health(), wantsBackup: beat.idle && isDue, stamp: world.stamp };
        }),
      shareManaged: () => ask(world.isHostAway, () => undefined),
      listBackups: () =>
        ask(world.isHostAway, () =>
          listed().map((backup) => ({
            name: nameOf(backup),
            bytes: backup.size,
            writtenAt: 0,
            isUnread: world.unreadBackups.has(backup),
          })),
        ),
      readBackup: (name) =>
        ask(world.isHostAway, () => {
          const backup = named(name);
          if (backup && world.lockedBackups.has(backup)) throw new Error('Permission denied.');
          return backup;
        }),
      setBackupAside: (name, aside) => ask(world.isHostAway, () => setAside(named(name), aside)),
      declineBackup: () =>
        ask(world.isHostAway, () => {
          world.wantsBackup = false;
          return true;
        }),
      keepBackup: (backup, { sparesNewest }) =>
        ask(world.isHostAway, () => {
          if (sparesNewest) setAside(world.backups[0], 'superseded');
          world.backups.unshift(backup);
          world.wantsBackup = false;
        }),
      allowsViewer: world.hasLauncher,
      sendSteps: (batch) =>
        ask(world.isHostAway, () => {
          if (batch) world.batches.push(batch);
          return world.hasViewer;
        }),
    },

    dashboard: {
      upload: ({ results }) =>
        ask(world.isDashboardAway, () => {
          for (const result of results) world.uploaded.set(result.id, result);
          return { refused: [] };
        }),
      checkIn: (checkIn) =>
        ask(world.isDashboardAway, () => {
          world.checkIns.push(checkIn);
          const removed = [...world.uploaded.values()].filter((result) => result.removed);
          return {
            removed: removed.map(({ id }) => id),
            usageTaken: true,
            knowsDetails: true,
            settings: checkIn.health?.managed && world.managed,
          };
        }),
      readBoards: (period) =>
        ask(world.isDashboardAway, () => ({
          source: 'everywhere',
          boards: topScores(rankings, [...world.uploaded.values()], period, world.date()),
        })),
    },
  };
}

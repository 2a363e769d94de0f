/**
 * All that the kiosk needs from the world. `wiring/` joins the charts to these, and the entry point
 * picks an adapter for each: the browser's, or one of those in `adapters/in-memory/`.
 */
import type { Explanation } from '../../machines/cause.ts';
import type { Best, Cue, GameResult, Ranking } from '../../machines/game.ts';
import type { Stored } from '../../machines/kiosk/context.ts';
import type { Usage } from '../../machines/kiosk/requests.ts';
import type { Language, Settings } from '../../machines/kiosk/settings.ts';
import type { Utterance } from '../../machines/kiosk/speech/utterance.ts';
import type { CheckedBackup, Fault, Report } from '../../machines/kiosk/staff/context.ts';
import type { Leaderboards, Period, Signature } from '../../machines/scores/entries.ts';
import type { Standing } from '../../machines/scores/placing/standing.ts';
import type { Tone } from '../board/tones.ts';
import type { ExhibitRequest, LoadedExhibit } from '../exhibit/exhibit.ts';
import type {
  CheckIn,
  CheckInReply,
  DayTally,
  Receipt,
  TalliedHour,
  Upload,
  UploadedResult,
} from '../protocol/dashboard.ts';
import type { Aside, Health, Heartbeat, HeartbeatReply, KeptBackup } from '../protocol/launcher.ts';
import type { Batch } from '../protocol/viewer.ts';
import type { LoadedSettings, ServedSettings } from '../settings/loaded.ts';
import type { KnownGames } from '../settings/read.ts';
import type { Flaw } from './backup-limit.ts';

export interface Ports {
  storage: StoragePort;
  sound: SoundPort;
  speech: SpeechPort;
  page: PagePort;
  updates: UpdatesPort;
  launcher: LauncherPort;
  dashboard: DashboardPort;
}

type StopWatching = () => void;

/** By game. */
export type Rankings = ReadonlyMap<string, Ranking>;

/**
 * Each promise resolves only once its write is safe, and rejects if storage is denied or full.
 * Calls take effect in the order in which they are made, but may be answered in any order.
 */
export interface StoragePort {
  readStored: () => Promise<Stored>;
  storeBest: (game: string, best: Best) => Promise<void>;
  /** Gives the result's id. */
  storeResult: (game: string, result: GameResult) => Promise<string>;
  /** Null removes the game in progress. */
  storeSave: (game: string, save: unknown) => Promise<void>;
  /** The id of the latest result, if it is recent and has not been forgotten. */
  recallResult: () => Promise<string | undefined>;
  forgetResult: () => Promise<void>;
  /** `at` is when it was counted, by default now. Play is shared among the hours before that. */
  countUsage: (usage: Usage, at?: number) => Promise<void>;
  /** Finishes any counting that a reload cut short. */
  settleUsage: () => Promise<void>;
  /** Null removes it. Like `countUsage`, it works in a page that is unloading. */
  storeVisit: (visit: DeviceRecords['visit'] | null) => Promise<void>;
  /** From one day up to another, both included, as `YYYY-MM-DD`. It stops after `mostDays`. */
  readUsage: (from: string, to: string, mostDays: number) => Promise<TalliedHour[]>;
  readDetails: (from: string, to: string) => Promise<DayTally[]>;
  readTotals: () => Promise<Pick<Report, 'storage' | 'usage' | 'months'>>;

  readBoards: (period: Period) => Promise<Leaderboards>;
  readStanding: (id: string) => Promise<Standing | null>;
  storeSignature: (id: string, signature: Signature) => Promise<void>;
  removeResults: (ids: readonly string[]) => Promise<void>;
  /** Deletes some old results, but no top ten's. Gives the `after` to go on from, or null. */
  deleteOld: (sweep: Sweep) => Promise<string | null>;

  /** The next results to upload, the newest first. */
  readOutbox: () => Promise<UploadedResult[]>;
  /** Takes sent results off the queue, but for any that were signed or removed on the way. */
  settleOutbox: (sent: readonly UploadedResult[], receipt: Receipt) => Promise<unknown>;
  outboxStatusOf: (id: string) => Promise<'queued' | 'uploaded' | 'refused'>;
  countOutbox: () => Promise<{ waiting: number; refused: number }>;
  /** Whether any result waits in the outbox, or is still in the backlog on its way there. */
  hasUnsent: () => Promise<boolean>;

  readDevice: <Name extends DeviceName>(name: Name) => Promise<DeviceRecords[Name] | undefined>;
  writeDevice: <Name extends DeviceName>(name: Name, record: DeviceRecords[Name]) => Promise<void>;
  /** Fails where there is a PIN already, so that this is never a way round one. */
  storeFirstPin: (pin: string) => Promise<void>;

  makeBackup: () => Promise<Blob>;
  /** Gives the backup, or what is wrong with it. It rejects only if it could not tell. */
  readBackup: (file: Blob) => Promise<{ backup: OpenedBackup } | { flaw: Flaw }>;
  /** Holds a new backup against an earlier one, whose results before `since` it need not have. */
  compareBackups: (
    fresh: Blob,
    kept: Blob,
    since?: number,
  ) => Promise<{ comparison: Comparison } | { flaw: Flaw } | { freshFlaw: Flaw }>;
  /** Files the results that an upgrade or a restore has left to do, which may take minutes. */
  clearBacklog: () => Promise<void>;

  /** Rejects, with the cause, while storage cannot open or has refused the last result. */
  probe: () => Promise<void>;
  /** These two never fail, since storage is often what has. The newest fault comes first. */
  logFault: (error: unknown, why?: Explanation) => void;
  readFaults: () => Promise<Fault[]>;
}

export interface Sweep {
  before: number;
  after: string | null;
  /** A removed result then stays until it is uploaded, or the dashboard would go on showing it. */
  hasDashboard: boolean;
}

/** The records of which a device has one each. */
export interface DeviceRecords {
  /** What staff have changed. */
  settings: { values: Partial<Settings> };
  /** What a static host's settings file last gave. */
  lastGood: { values: Partial<Settings> };
  pin: { pin: string };
  wrongTries: { count: number; lastAt: number };
  dashboardToken: { address: string; token: string };
  /** The last day whose usage that dashboard has taken, and the first whose details it dropped. */
  usageSent: { address: string; day: string; owedFrom?: string };
  /** The settings that that dashboard last gave. */
  managed: { address: string; settingsVersion: number; values: Partial<Settings> };
  /** The visit that has not ended, and its last touch that was counted. */
  visit: { isCounted: boolean; touchedAt: number; stayedMs?: number };
  /** The launcher's backup that storage is known to have all of. Finding damage removes this. */
  whole: { backup?: string };
}
export type DeviceName = keyof DeviceRecords;

/** `poorer` lacks something that the earlier one has. `restored` may, since staff meant it to. */
export type Comparison = 'same' | 'richer' | 'poorer' | 'restored';

export interface OpenedBackup extends CheckedBackup {
  /** Adds what the device lacks, where `restore` replaces everything. Both may leave a backlog. */
  fillGaps: (withSettings?: boolean) => Promise<void>;
}

export interface SoundPort {
  /** `volume` runs from 0 to 100, and `pan` from -1, the left, to 1. */
  play: (cue: Cue, volume: number, pan?: number) => void;
  /** Gives a function that silences them. */
  playTones: (tones: readonly Tone[], volume: number) => () => void;
}

/** Offline voices only. */
export interface SpeechPort {
  /** Resolves once it is said or cut short. Rejects if the language has no voice, or that fails. */
  speak: (utterance: Utterance, signal: AbortSignal) => Promise<void>;
  /** Calls back at once, and whenever the voices change. They may come seconds after the first call. */
  watchVoices: (listener: (hasVoice: (language: Language) => boolean) => void) => StopWatching;
}

export interface PagePort {
  /** The wall clock, which may jump. */
  date: () => Date;
  /** Calls back several times a minute. */
  watchDate: (listener: () => void) => StopWatching;
  /** Calls back whenever the page is hidden, and at once if it is so already. */
  watchHidden: (listener: () => void) => StopWatching;
  /** An error that was thrown may have broken what is on the screen. A rejection has not. */
  watchErrors: (listener: (error: unknown, kind: 'thrown' | 'rejected') => void) => void;
  /** Runs work once the page has drawn what it was doing. Work keeps its order. */
  afterFrame: (work: () => void) => void;
  keepAwake: (isWanted: boolean) => void;
  download: (name: string, content: Blob) => void;
  reload: () => void;
}

/** What the page's host has for it: the settings file, the exhibit, and new versions of the app. */
export interface UpdatesPort {
  /** What settings are read against. */
  knownGames: KnownGames;
  /** Rejects if the host does not answer. */
  fetchSettings: (signal: AbortSignal) => Promise<SettingsFile>;
  /** Never rejects. Once the signal is aborted, it makes do with what has come. */
  loadExhibit: (request: ExhibitRequest, signal: AbortSignal) => Promise<LoadedExhibit>;
  /** Downloads any new version, and says whether one is waiting. */
  checkVersion: () => Promise<boolean>;
  /** Calls back when a new version has taken over behind this page, as from another tab. */
  watchVersion: (listener: () => void) => StopWatching;
  /** Resolves once a reload would bring the new version. */
  activateVersion: () => Promise<void>;
  dropOfflineCopy: () => void;
}

export interface SettingsFile {
  /** False on a static host. */
  hasLauncher: boolean;
  read: (
    lastGood: () => Promise<Partial<Settings>>,
  ) => Promise<LoadedSettings & Partial<ServedSettings>>;
}

export interface LauncherPort {
  /** Whether the launcher opened this page. No other may touch its backups. */
  isOwnPage: boolean;
  beat: (heartbeat: Heartbeat) => Promise<HeartbeatReply>;
  /** As of the last reply. */
  health: () => Health | undefined;
  /** Tells it the dashboard's settings. It then serves their files, and answers as for its own. */
  shareManaged: (
    values: Partial<Settings>,
    signal: AbortSignal,
  ) => Promise<Omit<ServedSettings, 'values' | 'secrets'> | undefined>;
  /** The newest first. This and the rest reject with the cause that the launcher gives. */
  listBackups: () => Promise<KeptBackup[]>;
  /** Nothing if it is not there after all. */
  readBackup: (name: string) => Promise<Blob | undefined>;
  setBackupAside: (name: string, aside: Aside) => Promise<unknown>;
  keepBackup: (backup: Blob, options: { sparesNewest: boolean }) => Promise<unknown>;
  /** Answers a request for a backup when nothing has changed. False if the launcher insists. */
  declineBackup: () => Promise<boolean>;
  /** Whether the launcher lets a viewer follow this page. */
  allowsViewer: boolean;
  /** Says whether a viewer is attached. With no batch, it only asks that. */
  sendSteps: (batch: Batch | undefined, signal: AbortSignal) => Promise<boolean>;
}

export interface DashboardRequest {
  address: string;
  token: string;
  signal: AbortSignal;
}

/** An error with a `waitMs` asks the kiosk to stay away for so long. Its `kind` is a `TroubleKind`. */
export interface DashboardPort {
  upload: (upload: Upload, request: DashboardRequest) => Promise<Receipt>;
  checkIn: (checkIn: CheckIn, request: DashboardRequest) => Promise<CheckInReply>;
  /** It gives up within moments, since a visitor is waiting. */
  readBoards: (period: Period, address: string) => Promise<Leaderboards>;
}

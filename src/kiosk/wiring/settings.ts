/** The settings and the exhibit as this page read them. Secrets and pictures stay out of the charts. */
import { dequal } from 'dequal';
import { PLAIN_EXHIBIT, type LoadedExhibit } from '../../exhibit/exhibit.ts';
import { phrase } from '../../locales/say.ts';
import type { Language } from '../../locales/tags.ts';
import {
  SETTINGS_FILE,
  describeProblemIn,
  type LoadedSettings,
  type ServedSettings,
  type SettingsProblem,
} from '../../settings/loaded.ts';
import type { DeviceRecords, Ports, SettingsFile } from '../ports.ts';

export interface PageSettings
  extends
    LoadedSettings,
    Partial<Pick<ServedSettings, 'stamp' | 'listed'>>,
    Pick<LoadedExhibit, 'exhibit' | 'language' | 'known'> {
  /** False on a static host. */
  hasLauncher: boolean;
  /** Only on a managed kiosk. `values` includes these. */
  managed?: DeviceRecords['managed'];
}

export interface SettingsLoader {
  fetch: (signal: AbortSignal) => Promise<undefined>;
  /**
   * Makes the fetched file's settings current or, after a `fetchError`, its last good values, with
   * their exhibit. Only the first call does the work, and `signal` ends its wait for files.
   */
  read: (fetchError: string | null, signal: AbortSignal) => Promise<PageSettings>;
  current: () => PageSettings;
  /** Asks a static host whether the file or the exhibit is no longer what is in force. */
  hasChanged: (signal: AbortSignal) => Promise<boolean>;
}

/** The boot chart keeps the error only as text. */
function unfetched(why: string): SettingsProblem {
  const file = SETTINGS_FILE;
  const [, status] = /status (\d+)$/.exec(why) ?? [];
  return {
    message: `${file} could not be fetched (${why}). Its last values apply.`,
    phrase: status
      ? phrase('settings.file.refused', { file, status })
      : phrase('settings.file.unfetched', { file }),
  };
}

/** English is the one language that needs no file. */
const NO_FOLDER: LoadedExhibit = {
  exhibit: PLAIN_EXHIBIT,
  known: ['en'],
  settled: { language: 'en', languages: ['en'] },
  problems: [],
  hasChanged: () => Promise.resolve(false),
};

type FromFile = Omit<PageSettings, 'exhibit' | 'language' | 'known'>;

/** `asked` is the language that the address asks for. */
export function createSettingsLoader(
  { updates, storage, launcher }: Ports,
  asked?: Language,
): SettingsLoader {
  let file: SettingsFile | undefined;
  let fromFile: FromFile = { values: {}, secrets: {}, problems: [], hasLauncher: false };
  let folder: LoadedExhibit | undefined;
  let settings: PageSettings = { ...fromFile, exhibit: PLAIN_EXHIBIT, known: [] };
  let reading: Promise<PageSettings> | undefined;

  const lastGood = async (): Promise<LoadedSettings['values']> =>
    (await storage.readDevice('lastGood').catch(() => undefined))?.values ?? {};

  async function readFile(fetchError: string | null): Promise<FromFile> {
    if (!file || fetchError !== null) {
      return { ...fromFile, values: await lastGood(), problems: [unfetched(String(fetchError))] };
    }
    const loaded = await file.read(lastGood);
    // The launcher keeps the last good values in a file of its own.
    if (!file.hasLauncher) {
      storage.writeDevice('lastGood', { values: loaded.values }).catch(() => undefined);
    }
    return { ...loaded, hasLauncher: file.hasLauncher };
  }

  /** What the dashboard last gave, which serves while it is away. Another dashboard's does not. */
  async function readManaged({ values }: FromFile): Promise<PageSettings['managed']> {
    const { managed, dashboard: address } = values;
    if (!managed || !address) return undefined;
    const stored = await storage.readDevice('managed').catch(storage.logFault);
    if (stored?.address === address) return stored;
    // The dashboard's limit may be longer than the file's, so nothing is deleted until it is known.
    return { address, settingsVersion: 0, values: values.keepDays ? { keepDays: null } : {} };
  }

  async function readAll(fetchError: string | null, signal: AbortSignal): Promise<PageSettings> {
    fromFile = await readFile(fetchError);
    const managed = await readManaged(fromFile);
    if (managed && fromFile.hasLauncher) {
      const served = await launcher.shareManaged(managed.values, signal).catch(storage.logFault);
      fromFile = { ...fromFile, ...served };
    }
    const values = { ...fromFile.values, ...managed?.values };
    const { listed, problems: told } = fromFile;
    folder = await updates
      .loadExhibit({ settings: values, asked, listed }, signal)
      .catch((error: unknown) => {
        // A bug would come back at every reload.
        storage.logFault(error);
        return { ...NO_FOLDER, language: asked && 'en' };
      });
    const { exhibit, language, known, settled } = folder;
    // The launcher has seen the folder itself, so it knows better why a file was not served.
    const news = folder.problems.filter(
      ({ file, message }) =>
        !told.some((one) => one.message === message || isSameFile(one.file, file)),
    );
    const problems = [...told, ...news];
    for (const problem of problems) console.warn(describeProblemIn(SETTINGS_FILE, problem));
    settings = {
      ...fromFile,
      values: { ...values, ...settled },
      managed,
      problems,
      exhibit,
      language,
      known,
    };
    return settings;
  }

  return {
    current: () => settings,
    async fetch(signal) {
      file = await updates.fetchSettings(signal);
    },
    read: (fetchError, signal) => (reading ??= readAll(fetchError, signal)),
    async hasChanged(signal) {
      const { values } = fromFile;
      const latest = await (
        await updates.fetchSettings(signal)
      ).read(() => Promise.resolve(values));
      return !dequal(latest.values, values) || (await folder?.hasChanged(signal)) === true;
    },
  };
}

/** The page asks for `ES.json` as `es.json`. */
function isSameFile(one: string | undefined, other: string | undefined): boolean {
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', '-');
  return one !== undefined && other !== undefined && plain(one) === plain(other);
}

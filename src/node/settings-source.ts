/** The settings file and the exhibit's folder, as a running server holds them and hands them out. */
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dequal } from 'dequal';
import type { Handler } from 'hono';
import { DEFAULT_SETTINGS, type Settings } from '../../machines/kiosk/settings.ts';
import { EXHIBIT_FOLDER } from '../exhibit/files.ts';
import {
  describeProblem,
  describeProblemIn,
  type LoadedSettings,
  type ServedSettings,
} from '../settings/loaded.ts';
import { folderBeside, loadFolder, pathsIn, type Folder } from './exhibit-folder.ts';

/** Opened by its address, an SVG then runs nothing and fetches nothing. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const NO_FOLDER: Folder = { settled: {}, listed: [], served: new Map(), problems: [] };

/** As they were last read. Their problems go to the console whenever they change. */
export class SettingsSource {
  readonly #path: string;
  readonly #load: (last: LoadedSettings) => LoadedSettings;
  #file: LoadedSettings = { values: {}, secrets: {}, problems: [] };
  /** The dashboard's limit may be longer than the file's, so there is none until the page tells. */
  #managed: Partial<Settings> = { keepDays: null };
  #folder = NO_FOLDER;
  #stamp = '';

  constructor(path: string, load: (last: LoadedSettings) => LoadedSettings) {
    this.#path = path;
    this.#load = load;
  }

  get problems(): string[] {
    return [...this.#file.problems, ...this.#folder.problems].map(describeProblem);
  }

  get restartAt(): string {
    return this.#values.restartAt ?? DEFAULT_SETTINGS.restartAt;
  }

  get keepDays(): number | null {
    return this.#values.keepDays ?? null;
  }

  /** The file's, under the dashboard's if the file allows that. */
  get #values(): Partial<Settings> {
    const { values } = this.#file;
    return values.managed && values.dashboard ? { ...values, ...this.#managed } : values;
  }

  /** Takes the dashboard's values, which only the page hears of. */
  readWith(managed: Partial<Settings>): ServedSettings {
    if (!dequal(managed, this.#managed)) this.#stamp = '';
    this.#managed = managed;
    return this.read();
  }

  /** Changes whenever a file does. No file is opened for it, so it holds nothing of a secret. */
  stampNow(settingsState = stateOf(this.#path)): string {
    const states = pathsIn(folderBeside(this.#path), this.#values).map(stateOf);
    return createHash('sha256')
      .update([settingsState, ...states].join())
      .digest('hex')
      .slice(0, 16);
  }

  read(): ServedSettings {
    const known = this.problems;
    // Each file is stamped before it is read, so one that is half saved leaves the stamp behind.
    const settingsState = stateOf(this.#path);
    this.#file = this.#load(this.#file);
    const stamp = this.stampNow(settingsState);
    if (stamp !== this.#stamp) this.#folder = this.#loadFolder();
    this.#stamp = stamp;
    const problems = [...this.#file.problems, ...this.#folder.problems];
    for (const problem of problems) {
      if (known.includes(describeProblem(problem))) continue;
      console.error(describeProblemIn(this.#path, problem));
    }
    return { ...this.#file, problems, listed: this.#folder.listed, stamp };
  }

  /** A bug that some file sets off must not keep the server from starting. */
  #loadFolder(): Folder {
    try {
      return loadFolder(folderBeside(this.#path), this.#values);
    } catch (error) {
      console.error(error);
      return NO_FOLDER;
    }
  }

  readIfEdited(): void {
    if (this.stampNow() !== this.#stamp) this.read();
  }

  /** Answers from what has been checked, so no name in a request ever reaches the disk. */
  readonly serveFile: Handler = (context) => {
    this.readIfEdited();
    const file = this.#folder.served.get(context.req.param('name') ?? '');
    if (!file) return context.notFound();
    return context.body(file.bytes, 200, {
      'Content-Type': file.type,
      'Content-Security-Policy': INERT,
    });
  };
}

export const EXHIBIT_ROUTE = `/${EXHIBIT_FOLDER}/:name{.+}`;

function stateOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [path, ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return `${path} ${(error as NodeJS.ErrnoException).code}`;
  }
}

import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '../../../machines/kiosk/settings.ts';
import { SETTINGS_FILE, describeProblem, type LoadedSettings } from '../../settings/loaded.ts';
import { loadSettingsFile, type FileOptions } from '../settings-file.ts';

/** The settings file as it was last read. Its problems go to the console whenever they change. */
export class SettingsSource {
  readonly #path: string;
  readonly #options: FileOptions;
  #loaded: LoadedSettings = { values: {}, secrets: {}, problems: [] };

  constructor(config: string | undefined, dataDir: string, gameNames: readonly string[]) {
    this.#path = config ?? join(dataDir, SETTINGS_FILE);
    this.#options = { dataDir, mustExist: config !== undefined, gameNames };
  }

  get problems(): string[] {
    return this.#loaded.problems.map(describeProblem);
  }

  get restartAt(): string {
    return this.#loaded.values.restartAt ?? DEFAULT_SETTINGS.restartAt;
  }

  read(): LoadedSettings {
    const known = this.problems;
    this.#loaded = loadSettingsFile(this.#path, this.#options);
    for (const problem of this.problems) {
      if (!known.includes(problem)) console.error(`${this.#path}: ${problem}`);
    }
    return this.#loaded;
  }

  /** The first reading. */
  introduce(): void {
    if (this.read().secrets.staffPin !== undefined) return;
    console.log(
      `The staff screen is off. To turn it on, put { "staffPin": "<4 to 8 digits>" } in ${this.#path}`,
    );
  }
}

import type { Cause } from '../../machines/cause.ts';
import type { Language, Secrets, Settings } from '../../machines/kiosk/settings.ts';
import type { SettingsWhy } from '../../machines/kiosk/staff/context.ts';
import { inEnglish, phrase, type Phrase } from '../locales/say.ts';

/** The settings file's name, beside index.html or in the launcher's data folder. */
export const SETTINGS_FILE = 'gridlight.json';

export interface SettingsProblem {
  /** From 1. Absent when the trouble is with the file as a whole. */
  line?: number;
  key?: string;
  /** The file that it is about, if not the settings file. The message names it too. */
  file?: string;
  /** Worth knowing, but no fault. */
  isNote?: true;
  /** What is wrong and how to fix it, in full and in English. It never quotes a secret. */
  message: string;
  /** The same, for any language. */
  phrase: Phrase;
}

export function problemOf(
  phrase: Phrase,
  where?: Pick<SettingsProblem, 'line' | 'key'>,
): SettingsProblem {
  return { ...where, message: inEnglish(phrase), phrase };
}

/** What a settings file comes to. */
export interface LoadedSettings {
  /** Each key that the file sets, or for a wrong one its last good value, if it has had one. */
  values: Partial<Settings>;
  secrets: Secrets;
  problems: SettingsProblem[];
}

/** What the launcher and the dashboard add, since they can look into the exhibit's folder. */
export interface ServedSettings extends LoadedSettings {
  /** The languages that have a file there. */
  listed: Language[];
  /** Changes whenever the settings file or a file of the exhibit does. */
  stamp: string;
}

export function describeProblem({ line, message }: SettingsProblem): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

/** For a console. A problem of another file than the settings names that file itself. */
export function describeProblemIn(settingsFile: string, problem: SettingsProblem): string {
  return problem.file ? problem.message : `${settingsFile}: ${describeProblem(problem)}`;
}

/** As `describeProblem`, for any language. */
export function explainProblem({ line, file, phrase: problem }: SettingsProblem): SettingsWhy {
  const said = line === undefined ? problem : phrase('settings.atLine', { line, problem });
  return { phrase: said, ...(file && { file }) };
}

export function causeFor(problem: SettingsProblem): Cause {
  return { message: describeProblem(problem), phrase: explainProblem(problem).phrase };
}

/** `gridlight` and `gridlight serve`, from start to exit. */
import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { createActor, fromPromise, type Actor } from 'xstate';
import { DAY_MS, retentionMachine } from '../../../machines/retention/chart.ts';
import { REMOTE_PARAMETER } from '../../protocol/viewer.ts';
import { SETTINGS_FILE } from '../../settings/loaded.ts';
import type { KnownGames } from '../../settings/read.ts';
import { prepareDataFolder } from '../data-folder.ts';
import { claimOrAsk } from '../folder-claim.ts';
import { APP_FOLDER } from '../package.ts';
import { stopOnSignal } from '../serving.ts';
import { loadSettingsFile } from '../settings-file.ts';
import { SettingsSource } from '../settings-source.ts';
import { messageOf } from '../user-error.ts';
import { launcherApi } from './api.ts';
import { startBacklight, type Backlight } from './backlight.ts';
import { Backups } from './backups.ts';
import { makeOf } from './browser-make.ts';
import { findBrowser, hasDisplay } from './find-browser.ts';
import { claimProfile, folderInUse } from './profile.ts';
import { systemSwitch } from './screen-switch.ts';
import { serveApp } from './server.ts';
import { Supervisor, type Kiosk } from './supervisor.ts';

export interface ServeOptions {
  port: number;
  config?: string;
  dataDir: string;
  /** The games that the settings may name. */
  games: KnownGames;
}

export interface LaunchOptions extends ServeOptions {
  browser?: string;
  allowViewer?: boolean;
  keepLit?: boolean;
}

const NOTHING_TO_FOLLOW = ' A viewer can follow only the launcher’s own browser.';
const QUIT_KEYS = process.platform === 'darwin' ? 'Cmd+Q' : 'Alt+F4';

export function serve(options: ServeOptions): Promise<void> {
  return run(options);
}

export async function launch(options: LaunchOptions): Promise<void> {
  const chosen = options.browser ?? process.env.GRIDLIGHT_BROWSER;
  const program = findBrowser(chosen);
  const withoutBrowser = (why: string): Promise<void> =>
    run(
      options,
      `${why} Open that address in a browser yourself.${options.allowViewer ? NOTHING_TO_FOLLOW : ''}`,
    );

  if (!program && chosen) return withoutBrowser(`The browser "${chosen}" is not a program.`);
  if (!program) return withoutBrowser('No Chrome, Chromium or Edge was found (see --browser).');
  if (!hasDisplay()) return withoutBrowser('There is no display (DISPLAY or WAYLAND_DISPLAY).');

  const dataDir = resolve(options.dataDir);
  prepareDataFolder(dataDir);
  const kiosk: Kiosk = {
    program,
    make: makeOf(program),
    cwd: process.cwd(),
    profile: join(dataDir, 'profile'),
    token: randomBytes(16).toString('hex'),
    allowsViewer: options.allowViewer ?? false,
  };

  const claim = await claimOrAsk(join(dataDir, 'launcher'), 'pid');
  if (typeof claim === 'string') throw folderInUse(dataDir, claim);
  claim.answerWith(() => Promise.resolve(String(process.pid)));

  const browserMessage = `Opening ${program} (${QUIT_KEYS} closes it). The data is in ${dataDir}`;
  const backlight = options.keepLit ? undefined : startBacklight(systemSwitch());
  try {
    await run({ ...options, dataDir }, browserMessage, kiosk, backlight);
  } finally {
    await backlight?.stop();
    claim.release();
  }
}

async function run(
  options: ServeOptions,
  browserMessage?: string,
  kiosk?: Kiosk,
  backlight?: Backlight,
): Promise<void> {
  const { port, config, dataDir, games } = options;
  const path = config ?? join(dataDir, SETTINGS_FILE);
  const settings = new SettingsSource(path, () =>
    loadSettingsFile(path, { dataDir, mustExist: config !== undefined, ...games }),
  );
  const supervisor = new Supervisor(kiosk, backlight);
  const ownPage = kiosk && {
    token: kiosk.token,
    allowsViewer: kiosk.allowsViewer,
    backups: new Backups(join(dataDir, 'backups')),
  };
  const retention = ownPage && startRetention(ownPage.backups);
  const onBeat = (): void => retention?.send({ type: 'limit.set', keepDays: settings.keepDays });
  const api = launcherApi({ supervisor, settings, ownPage, games, onBeat });
  const server = await serveApp(APP_FOLDER, port, api);

  try {
    if (kiosk) claimProfile(kiosk.profile);
    stopOnSignal(() => supervisor.stop());

    console.log(`Gridlight is at ${server.address} (Ctrl+C stops it)`);
    if (browserMessage) console.log(browserMessage);
    if (kiosk?.allowsViewer) {
      console.log(`A viewer may follow the kiosk at ${server.address}?charts&${REMOTE_PARAMETER}`);
    }
    if (settings.read().secrets.staffPin === undefined) {
      console.log(
        `The staff screen is off. To turn it on, put { "staffPin": "<4 to 8 digits>" } in ${path}`,
      );
    }
    await supervisor.run(server.address);
  } finally {
    retention?.stop();
    await server.close();
  }
}

function startRetention(backups: Backups): Actor<typeof retentionMachine> {
  const machine = retentionMachine.provide({
    actors: {
      deleteBatch: fromPromise(({ input: { keepDays, place } }) =>
        backups.deleteOld(Date.now() - keepDays * DAY_MS, place),
      ),
    },
    actions: {
      logFault: (_, { error }) =>
        console.error(`Old results stay in a backup: ${messageOf(error)}`),
    },
  });
  return createActor(machine, { input: { keepDays: null, restMs: DAY_MS } }).start();
}

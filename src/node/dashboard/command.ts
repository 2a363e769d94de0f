/** The options of `gridlight dashboard`. The rest is imported on use, so a kiosk never loads it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { SETTINGS_TABLE } from '../../../machines/kiosk/settings.ts';
import { MAX_NAME_LENGTH, kioskName } from '../../protocol/staff.ts';
import type { KnownGames } from '../../settings/read.ts';
import { parsePath, parsePort } from '../arguments.ts';
import { defaultDataFolder } from '../data-folder.ts';
import type { Request } from './requests.ts';
import type { DashboardOptions } from './run.ts';
import type { ServiceOptions } from './service.ts';

const DEFAULT_PORT = 4871;
const SERVICE_FOLDER = '/var/lib/gridlight-dashboard';
const SAME_PLACE =
  '\nGive the same --data-dir or --database as to the server, which may be running.';

function parseHost(text: string): string {
  // Node takes an empty host to mean every network.
  if (text.trim() === '') throw new InvalidArgumentError('The host is empty.');
  return text;
}

function parseName(text: string): string {
  const name = kioskName(text);
  if (name !== undefined) return name;
  throw new InvalidArgumentError(`A name is 1 to ${MAX_NAME_LENGTH} printable characters.`);
}

function parseDays(text: string): number {
  const { min, max } = SETTINGS_TABLE.keepDays;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It takes a whole number of days, from ${min} to ${max}.`);
}

export function addDashboardCommand(program: Command, games: KnownGames): void {
  const dashboard = program
    .command('dashboard')
    .description('serve the scoreboard that kiosks upload to')
    // So that the commands below take these options too, before or after their own arguments.
    .enablePositionalOptions(false)
    .option('--port <number>', 'the port to listen on', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
    .option(
      '--data-dir <folder>',
      'where the embedded database is kept',
      parsePath,
      defaultDataFolder(),
    )
    .option(
      '--config <file>',
      "settings for the pages' look and languages (default: gridlight.json in the data folder)",
      parsePath,
    )
    .addOption(
      new Option('--database <url>', 'use PostgreSQL, as postgres://user@host/name').env(
        'GRIDLIGHT_DATABASE',
      ),
    )
    .option(
      '--staff-password-file <file>',
      "holds the staff page's password (or set GRIDLIGHT_STAFF_PASSWORD)",
      parsePath,
    )
    .option('--trust-proxy', "take callers' addresses from X-Forwarded-For")
    .addOption(
      new Option('--webhook <url>', 'tell a chat when a kiosk fails, and when it recovers').env(
        'GRIDLIGHT_WEBHOOK',
      ),
    )
    .option('--keep-days <days>', 'delete older results, but for the top tens', parseDays)
    .action(async (options: DashboardOptions) =>
      (await import('./run.ts')).serveDashboard(options, games),
    );

  const send = async (request: Request): Promise<void> =>
    (await import('./run.ts')).ask(dashboard.opts(), request);

  const token = dashboard
    .command('token')
    .description("issue, revoke and list kiosks' tokens")
    .addHelpText('afterAll', SAME_PLACE);
  token
    .command('issue')
    .description("print a new token for a kiosk, once, and end the kiosk's earlier one")
    .argument('<name>', 'the name that the leaderboard shows', parseName)
    .action((name: string) => send({ action: 'issue', name }));
  token
    .command('revoke')
    .description("end a kiosk's token, and keep its results")
    .argument('<name>', "the kiosk's name", parseName)
    .action((name: string) => send({ action: 'revoke', name }));
  token
    .command('list')
    .description("print each kiosk's name, the state of its token and its last contact")
    .action(() => send({ action: 'list' }));

  const settings = dashboard
    .command('settings')
    .description('set and show the settings of managed kiosks')
    .addHelpText('afterAll', SAME_PLACE);
  settings
    .command('set')
    .description('replace the shared settings, or those of one kiosk')
    .argument('<file>', 'a settings file', parsePath)
    .option('--kiosk <name>', 'the kiosk whose own settings these are', parseName)
    .action(async (file: string, { kiosk }: { kiosk?: string }) =>
      (await import('./run.ts')).setSettings(dashboard.opts(), file, kiosk),
    );
  settings
    .command('show')
    .description('print the shared settings, or those of one kiosk')
    .option('--kiosk <name>', 'the kiosk whose own settings to print', parseName)
    .action(({ kiosk }: { kiosk?: string }) => send({ action: 'showSettings', kiosk }));

  dashboard
    .command('backup')
    .description('write everything in the database to a new file')
    .argument('<file>', 'such as scores.jsonl.gz', parsePath)
    .addHelpText('after', SAME_PLACE)
    .action(async (file: string) => (await import('./run.ts')).backUp(dashboard.opts(), file));
  dashboard
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>', 'a file that "backup" wrote', parsePath)
    .addHelpText('after', SAME_PLACE)
    .action(async (file: string) => (await import('./run.ts')).restore(dashboard.opts(), file));

  dashboard
    .command('install-service')
    .description('write a systemd unit that keeps the dashboard running')
    .option('--user <name>', 'the account that runs the dashboard', 'gridlight')
    .option('--root <folder>', 'write under this folder, such as a mounted image', parsePath, '/')
    .option('--dry-run', 'print the unit and write nothing')
    .addHelpText(
      'after',
      `\nIt also takes the server's options. Here --data-dir is ${SERVICE_FOLDER} by default.`,
    )
    .action(async (own: ServiceOptions) => {
      // Not optsWithGlobals, in which the launcher's port and folder would win.
      const options = { ...dashboard.opts<DashboardOptions>(), ...own };
      if (dashboard.getOptionValueSource('dataDir') === 'default') options.dataDir = SERVICE_FOLDER;
      (await import('./service.ts')).installDashboardService(options);
    });
}

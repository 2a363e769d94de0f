/** The options of `gridlight dashboard`. The rest is imported on use, so a kiosk never loads it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parsePath, parsePort } from '../arguments.ts';
import { defaultDataFolder } from '../data-folder.ts';
import type { DashboardOptions } from './run.ts';
import type { TokenRequest } from './token-requests.ts';

const DEFAULT_PORT = 4871;

function parseHost(text: string): string {
  // Node takes an empty host to mean every network.
  if (text.trim() === '') throw new InvalidArgumentError('The host is empty.');
  return text;
}

function parseName(text: string): string {
  const name = text.trim().normalize();
  if (/^[^\p{C}\p{Zl}\p{Zp}]{1,40}$/u.test(name)) return name;
  throw new InvalidArgumentError('A name is 1 to 40 printable characters.');
}

export function addDashboardCommand(program: Command): void {
  const dashboard = program
    .command('dashboard')
    .description('serve the scoreboard that kiosks upload to')
    // So that the token commands take these options too, before or after their own arguments.
    .enablePositionalOptions(false)
    .option('--port <number>', 'the port to listen on', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', parseHost, '127.0.0.1')
    .option(
      '--data-dir <folder>',
      'where the embedded database is kept',
      parsePath,
      defaultDataFolder(),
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
    .action(async (options: DashboardOptions) =>
      (await import('./run.ts')).serveDashboard(options),
    );

  const send = async (request: TokenRequest): Promise<void> =>
    (await import('./run.ts')).manageTokens(dashboard.opts(), request);

  const token = dashboard
    .command('token')
    .description("issue, revoke and list kiosks' tokens")
    .addHelpText(
      'afterAll',
      '\nGive the same --data-dir or --database as to the server, which may be running.',
    );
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
}

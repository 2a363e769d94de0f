/** `gridlight dashboard` and the commands that use its database, from start to exit. */
import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_MANAGED_BYTES } from '../../protocol/dashboard.ts';
import { STAFF_PAGE_PATH } from '../../protocol/staff.ts';
import { SETTINGS_FILE } from '../../settings/loaded.ts';
import { MANAGED_TOO_LARGE } from '../../settings/managed.ts';
import type { KnownGames } from '../../settings/read.ts';
import { decode } from '../../settings/syntax.ts';
import { claimOrAsk, type Claim } from '../folder-claim.ts';
import { DASHBOARD_FOLDER } from '../package.ts';
import { readStart } from '../read-start.ts';
import { listen, stopOnSignal } from '../serving.ts';
import { readSettingsFile } from '../settings-file.ts';
import { SettingsSource } from '../settings-source.ts';
import { UserError, messageOf } from '../user-error.ts';
import { checkBackup, refuseExisting, writeNew } from './backup/file.ts';
import { startChores } from './chores.ts';
import { checkTimeZone, describeTimeZone } from './clock.ts';
import type { Database } from './database/database.ts';
import { openDatabase } from './database/open.ts';
import { dashboardApp } from './http/app.ts';
import { forwardedAddress, peerAddress } from './http/limits.ts';
import { readStaffPassword } from './http/staff-auth.ts';
import { answerRequests, carryOut, type Reply, type Request } from './requests.ts';
import { checkWebhook } from './webhook.ts';

const REQUEST_TIMEOUT_MS = 30_000;
/** How long requests under way may take to finish, once the server is told to stop. */
const GRACE_MS = 3000;
/** After this it exits even if the database is still busy, which loses nothing acknowledged. */
const STOP_MS = 10_000;
/** No backup takes this long. */
const ABANDONED_AFTER_MS = 86_400_000;

export interface DashboardOptions {
  port: number;
  host: string;
  dataDir: string;
  config?: string;
  database?: string;
  staffPasswordFile?: string;
  trustProxy?: true;
  webhook?: string;
  keepDays?: number;
}

export async function serveDashboard(options: DashboardOptions, games: KnownGames): Promise<void> {
  checkTimeZone();
  const { webhook, keepDays } = options;
  if (webhook) checkWebhook(webhook);
  const staffPassword = readStaffPassword(options.staffPasswordFile);
  const path = options.config ?? join(options.dataDir, SETTINGS_FILE);
  const settings = new SettingsSource(path, (lastGood) =>
    readSettingsFile(path, options.config !== undefined, { ...games, lastGood }),
  );
  // The harmless request finds out whether another server has the folder: only one would answer.
  const otherAnswer = await withDatabase(options, { action: 'list' }, async (database, claim) => {
    const services = {
      query: database.query,
      now: Date.now,
      addressOf: options.trustProxy ? forwardedAddress : peerAddress,
      log: console.error,
      pages: DASHBOARD_FOLDER,
      settings,
      staffPassword,
      hasWebhook: Boolean(webhook),
    };
    const app = dashboardApp(services);
    const { host, port } = options;
    const server = await listen(app, { host, port, requestTimeoutMs: REQUEST_TIMEOUT_MS });
    claim?.answerWith(answerRequests(database));
    const stopped = new Promise<void>(stopOnSignal);

    console.log(`The dashboard is at ${server.address} (Ctrl+C stops it)`);
    console.log(`The data is in ${claim ? folderOf(options) : 'PostgreSQL'}`);
    console.log(`Days begin at midnight in ${describeTimeZone(Date.now())}`);
    console.log(
      staffPassword === undefined
        ? 'The staff page is off. Set GRIDLIGHT_STAFF_PASSWORD, or use --staff-password-file.'
        : `The staff page is at ${server.address}${STAFF_PAGE_PATH}`,
    );
    if (webhook) console.log(`Alerts go to ${new URL(webhook).host}`);
    if (keepDays) console.log(`Results are deleted after ${keepDays} days, but for the top tens`);
    settings.read();
    const stopChores = startChores(services, { webhook, keepDays });

    await stopped;
    stopChores();
    setTimeout(abandonDatabase, STOP_MS).unref();
    claim?.answerWith(undefined);
    await server.close(GRACE_MS);
    return undefined;
  });
  if (otherAnswer === undefined) return;
  throw new UserError(
    `Another dashboard is already using ${folderOf(options)}. Stop it, choose another folder ` +
      'with --data-dir, or let both use PostgreSQL with --database.',
  );
}

function abandonDatabase(): never {
  console.error('error: The database is still busy. Stopping without it.');
  process.exit(1);
}

export async function ask(options: DashboardOptions, request: Request): Promise<void> {
  print(await send(options, request));
}

export async function setSettings(
  options: DashboardOptions,
  file: string,
  kiosk?: string,
): Promise<void> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = readStart(file, MAX_MANAGED_BYTES + 1);
  } catch (error) {
    throw new UserError(`${file} cannot be read: ${messageOf(error)}`);
  }
  if (!bytes) throw new UserError(`${file} is not a regular file.`);
  if (bytes.length > MAX_MANAGED_BYTES) throw new UserError(MANAGED_TOO_LARGE.message);
  await ask(options, { action: 'setSettings', text: decode(bytes), kiosk });
}

async function deleteOld(options: DashboardOptions): Promise<void> {
  const { keepDays } = options;
  if (keepDays) await send(options, { action: 'deleteOld', keepDays });
}

export async function backUp(options: DashboardOptions, file: string): Promise<void> {
  refuseExisting(file);
  const folder = folderOf(options);
  if (options.database === undefined && !existsSync(join(folder, 'pglite'))) {
    throw new UserError(`There is no database in ${folder}. Check --data-dir or --database.`);
  }
  await deleteOld(options);
  // A running server may have another account, so it writes in its own folder.
  const handover = join(folder, `backup-${randomUUID()}`);
  try {
    const reply = await send(
      options,
      { action: 'backup', file },
      { action: 'backup', file: handover },
    );
    if (existsSync(handover)) await writeNew(file, createReadStream(handover));
    if (options.database === undefined) removeAbandonedHandovers(folder);
    print(reply);
  } finally {
    rmSync(handover, { force: true });
  }
}

/** A command that was interrupted leaves the server's copy of its backup behind. */
function removeAbandonedHandovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (!/^backup-[\da-f-]{36}(\.[\da-f-]{36}\.partial)?$/.test(name)) continue;
    const path = join(folder, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (changedAt < Date.now() - ABANDONED_AFTER_MS) rmSync(path, { force: true });
  }
}

export async function restore(options: DashboardOptions, file: string): Promise<void> {
  await checkBackup(file);
  print(await send(options, { action: 'restore', file }));
  await deleteOld(options);
}

/** Carries out a request, or has the server that holds the embedded database do so. */
async function send(
  options: DashboardOptions,
  request: Request,
  forServer = request,
): Promise<Reply> {
  for (;;) {
    const answer = await withDatabase(options, forServer, (database) =>
      carryOut(database, request),
    );
    // An earlier version's answer to a request that it does not know.
    if (answer === 'undefined') {
      throw new UserError('The running dashboard is too old for this. Restart it, or stop it.');
    }
    const reply = typeof answer === 'string' ? (JSON.parse(answer) as Reply) : answer;
    if (reply.error !== undefined) throw new UserError(reply.error);
    if (!reply.isUnfinished) return reply;
  }
}

function print({ lines = [], note }: Reply): void {
  for (const line of lines) console.log(line);
  if (note !== undefined) console.error(note);
}

/**
 * Opens the database and runs `work`. If a running server already has the embedded database open,
 * sends it `request` instead, and returns its answer.
 */
async function withDatabase<Result>(
  options: DashboardOptions,
  request: Request,
  work: (database: Database, claim?: Claim) => Promise<Result>,
): Promise<Result | string> {
  const { database: address } = options;
  const folder = folderOf(options);
  const claim =
    address === undefined ? await claimOrAsk(folder, JSON.stringify(request)) : undefined;
  if (typeof claim === 'string') return claim;
  try {
    const database = await openDatabase(
      address === undefined ? { folder: join(folder, 'pglite') } : { address },
      // A backup changes nothing, and a restore chooses its own version of the schema.
      { migrates: request.action !== 'backup' && request.action !== 'restore' },
    );
    return await work(database, claim).finally(database.close);
  } finally {
    claim?.release();
  }
}

function folderOf({ dataDir }: DashboardOptions): string {
  return join(dataDir, 'dashboard');
}

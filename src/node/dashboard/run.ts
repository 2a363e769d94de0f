/** `gridlight dashboard` and its token commands, from start to exit. */
import { join } from 'node:path';
import { STAFF_PAGE_PATH } from '../../protocol/staff.ts';
import { DASHBOARD_FOLDER } from '../package.ts';
import { UserError } from '../user-error.ts';
import type { Query } from './database/database.ts';
import { openDatabase } from './database/open.ts';
import { claimOrAsk, type Claim } from './folder-claim.ts';
import { dashboardApp } from './http/app.ts';
import { forwardedAddress, listen, peerAddress } from './http/listen.ts';
import { readStaffPassword } from './staff-password.ts';
import { answerTokenRequest, type TokenReply, type TokenRequest } from './token-requests.ts';

export interface DashboardOptions {
  port: number;
  host: string;
  dataDir: string;
  database?: string;
  staffPasswordFile?: string;
  trustProxy?: true;
}

export async function serveDashboard(options: DashboardOptions): Promise<void> {
  const staffPassword = readStaffPassword(options.staffPasswordFile);
  const rivalsAnswer = await withDatabase(options, { action: 'list' }, async (query, claim) => {
    const app = dashboardApp({
      query,
      now: Date.now,
      addressOf: options.trustProxy ? forwardedAddress : peerAddress,
      log: console.error,
      pages: DASHBOARD_FOLDER,
      staffPassword,
    });
    const server = await listen(app, options.host, options.port);
    claim?.answerWith((line) => answerTokenRequest(query, line));
    const stopped = new Promise((resolve) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
    });
    // A log that nobody reads any more is no reason to stop.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

    console.log(`The dashboard is at ${server.address} (Ctrl+C stops it)`);
    console.log(`The data is in ${claim ? folderOf(options) : 'PostgreSQL'}`);
    console.log(`Days begin at midnight in ${Intl.DateTimeFormat().resolvedOptions().timeZone}`);
    console.log(
      staffPassword === undefined
        ? 'The staff page is off. Set GRIDLIGHT_STAFF_PASSWORD, or use --staff-password-file.'
        : `The staff page is at ${server.address}${STAFF_PAGE_PATH}`,
    );

    await stopped;
    claim?.answerWith(undefined);
    await server.close();
    return undefined;
  });
  if (rivalsAnswer === undefined) return;
  throw new UserError(
    `Another dashboard is already using ${folderOf(options)}. Stop it, choose another folder ` +
      'with --data-dir, or let both use PostgreSQL with --database.',
  );
}

export async function manageTokens(
  options: DashboardOptions,
  request: TokenRequest,
): Promise<void> {
  const answer = await withDatabase(options, request, (query) =>
    answerTokenRequest(query, JSON.stringify(request)),
  );
  const { lines = [], note, error } = JSON.parse(answer) as TokenReply;
  if (error !== undefined) throw new UserError(error);
  for (const line of lines) console.log(line);
  if (note !== undefined) console.error(note);
}

/** If a server has the folder, `work` is not done, and the result is that server's answer to `request`. */
async function withDatabase<Result>(
  options: DashboardOptions,
  request: TokenRequest,
  work: (query: Query, claim?: Claim) => Promise<Result>,
): Promise<Result | string> {
  const { database: address } = options;
  const folder = folderOf(options);
  const claim =
    address === undefined ? await claimOrAsk(folder, JSON.stringify(request)) : undefined;
  if (typeof claim === 'string') return claim;
  try {
    const database = await openDatabase(
      address === undefined ? { folder: join(folder, 'pglite') } : { address },
    );
    return await work(database.query, claim).finally(database.close);
  } finally {
    claim?.release();
  }
}

function folderOf({ dataDir }: DashboardOptions): string {
  return join(dataDir, 'dashboard');
}

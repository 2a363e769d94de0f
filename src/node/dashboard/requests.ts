/**
 * What the commands ask of the database. Requests and replies are lines of JSON, because while a
 * server has the embedded database open, a command must ask it through the socket of its claim.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { GAMES } from './games.ts';
import { UserError, messageOf } from '../user-error.ts';
import { restoreBackup, writeBackup, type RowCounts } from './backup/copy.ts';
import { DatabaseError, type Database } from './database/database.ts';
import { byCommand } from './store/changes.ts';
import { deleteOldResults } from './store/old-results.ts';
import { readDeskSettings, storeSettings } from './store/settings.ts';
import { noSuchKiosk } from './store/tokens.ts';
import { carryOutTokenRequest, type TokenRequest } from './token-requests.ts';

/** Well within the time for which the socket may be silent. */
const ANSWER_WITHIN_MS = 20_000;

export type Request =
  | TokenRequest
  | { action: 'backup' | 'restore'; file: string }
  | { action: 'setSettings'; text: string; kiosk?: string }
  | { action: 'showSettings'; kiosk?: string }
  | { action: 'deleteOld'; keepDays: number };

export interface Reply {
  /** For stdout, which a script may capture. */
  lines?: string[];
  /** For stderr. */
  note?: string;
  error?: string;
  /** The server is still at work. Send the same request again for its outcome. */
  isUnfinished?: true;
}

export async function carryOut(database: Database, request: Request): Promise<Reply> {
  try {
    switch (request.action) {
      case 'backup':
        return { note: `Backed up ${listOf(await writeBackup(database, request.file))}.` };
      case 'restore':
        return { note: `Restored ${listOf(await restoreBackup(database, request.file))}.` };
      case 'setSettings': {
        const version = await storeSettings(database.query, request, GAMES, byCommand());
        return {
          note: `The settings are at version ${version}. Managed kiosks take them when idle.`,
        };
      }
      case 'showSettings':
        return { lines: [(await settingsText(database, request.kiosk)).trimEnd()] };
      case 'deleteOld': {
        const deleted = await deleteOldResults(database.query, request.keepDays, Date.now());
        return deleted > 0 ? await pause(0).then(() => carryOut(database, request)) : {};
      }
      default:
        return await carryOutTokenRequest(database.query, request);
    }
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new UserError(`The database failed: ${error.message}`);
  }
}

async function settingsText({ query }: Database, kiosk?: string): Promise<string> {
  const { shared, own } = await readDeskSettings(query);
  if (kiosk === undefined) return shared;
  const found = own.find(({ name }) => name === kiosk);
  if (!found) throw noSuchKiosk(kiosk);
  return found.text;
}

function listOf(counts: RowCounts): string {
  return `these rows: ${[...counts].map(([table, rows]) => `${table} ${rows}`).join(', ')}`;
}

/** A running server's answers to the commands. */
export function answerRequests(
  database: Database,
  withinMs = ANSWER_WITHIN_MS,
): (line: string) => Promise<string> {
  const unfinished = new Map<string, Promise<Reply>>();
  const start = async (line: string): Promise<Reply> =>
    carryOut(database, JSON.parse(line) as Request);

  return async (line) => {
    const work =
      unfinished.get(line) ??
      start(line).catch((error: unknown): Reply => ({ error: messageOf(error) }));
    unfinished.delete(line);
    const reply = await Promise.race([work, pause(withinMs, undefined, { ref: false })]);
    if (!reply) unfinished.set(line, work);
    return JSON.stringify(reply ?? ({ isUnfinished: true } satisfies Reply));
  };
}

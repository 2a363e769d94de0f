/** The kiosk's requests to its dashboard. An answer is believed only if it has the right shape. */
import * as v from 'valibot';
import { Count, StoredSignature } from '../../../machines/stored.ts';
import { CHECK_IN_PATH, LEADERBOARDS_PATH, RESULTS_PATH } from '../../protocol/dashboard.ts';
import type { DashboardPort, DashboardRequest } from '../ports.ts';
import { dashboardRefusal } from './refusals.ts';
import { whyUnreachable } from './unreachable.ts';

const LONGEST_ASKED_WAIT_MS = 3_600_000;
/** A visitor is waiting, and this kiosk's own scores will do. */
const BOARDS_TIMEOUT_MS = 2000;

const ReceiptShape = v.object({ refused: v.array(v.object({ index: Count, cause: v.string() })) });
const ReplyShape = v.object({
  removed: v.array(v.string()),
  usageTaken: v.boolean(),
  knowsDetails: v.optional(v.boolean()),
  settings: v.optional(v.object({ version: Count, shared: v.string(), own: v.string() })),
});
const EntryShape = v.object({
  id: v.string(),
  // Not `integer`: the dashboard accepts fractions, and one would make every kiosk reject the boards.
  score: v.number(),
  finishedAt: v.number(),
  signature: v.optional(StoredSignature),
  kiosk: v.optional(v.string()),
});
const BoardsShape = v.object({
  source: v.literal('everywhere'),
  boards: v.array(
    v.object({ game: v.string(), category: v.string(), entries: v.array(EntryShape) }),
  ),
});

export const httpDashboard: DashboardPort = {
  upload: (upload, request) => post(RESULTS_PATH, upload, ReceiptShape, request),
  checkIn: (checkIn, request) => post(CHECK_IN_PATH, checkIn, ReplyShape, request),
  readBoards: (period, address) =>
    ask(new URL(`${LEADERBOARDS_PATH}?period=${period}`, address), BoardsShape, {
      signal: AbortSignal.timeout(BOARDS_TIMEOUT_MS),
    }),
};

function post<Answer>(
  path: string,
  body: object,
  shape: v.GenericSchema<Answer>,
  { address, token, signal }: DashboardRequest,
): Promise<Answer> {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(body), signal };
  return ask(new URL(path, address), shape, request);
}

async function ask<Answer>(
  url: URL,
  shape: v.GenericSchema<Answer>,
  request: RequestInit,
): Promise<Answer> {
  // A redirect would turn a post into a get, or take the token elsewhere.
  const response = await fetch(url, {
    ...request,
    redirect: 'error',
    cache: 'no-store',
  }).catch(async (error: unknown) => {
    throw request.signal?.aborted ? error : await whyUnreachable(url);
  });
  const body: unknown = await response.json().catch(() => undefined);
  if ((response.ok || response.status === 422) && v.is(shape, body)) {
    // A 422 that names no result is no receipt.
    if (response.ok || (v.is(ReceiptShape, body) && body.refused.length > 0)) return body;
  }
  const cause = v.is(v.object({ error: v.string() }), body) ? body.error : undefined;
  const waitMs = Math.min(
    1000 * Number(response.headers.get('Retry-After')) || 0,
    LONGEST_ASKED_WAIT_MS,
  );
  throw Object.assign(dashboardRefusal(response.status, cause), {
    waitMs,
    kind: response.status === 401 ? 'badToken' : undefined,
  });
}

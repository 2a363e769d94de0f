/** The kiosk's requests to its dashboard. An answer is believed only if it has the right shape. */
import * as v from 'valibot';
import type { Leaderboards, Period } from '../../../../machines/scores/entries.ts';
import { Count, StoredSignature } from '../../../../machines/stored.ts';
import {
  CHECK_IN_PATH,
  LEADERBOARDS_PATH,
  RESULTS_PATH,
  type CheckIn,
  type CheckInReply,
  type Receipt,
  type Upload,
} from '../../../protocol/dashboard.ts';

const LONGEST_ASKED_WAIT_MS = 3_600_000;

const ReceiptShape = v.object({ refused: v.array(v.object({ index: Count, cause: v.string() })) });
const ReplyShape = v.object({ removed: v.array(v.string()), usageTaken: v.boolean() });
const EntryShape = v.object({
  id: v.string(),
  // The dashboard takes a time with a fraction, and one such must not cost every kiosk the boards.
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

export interface Client {
  upload: (upload: Upload, signal: AbortSignal) => Promise<Receipt>;
  checkIn: (checkIn: CheckIn, signal: AbortSignal) => Promise<CheckInReply>;
  readBoards: (period: Period, signal: AbortSignal) => Promise<Leaderboards>;
}

export function createClient(
  address: string,
  readToken: () => Promise<string | undefined>,
): Client {
  async function ask<Answer>(
    path: string,
    shape: v.GenericSchema<Answer>,
    request: RequestInit,
  ): Promise<Answer> {
    // A redirect would turn a post into a get, or take the token elsewhere.
    const response = await fetch(new URL(path, address), {
      ...request,
      redirect: 'error',
      cache: 'no-store',
    }).catch(() => {
      throw new Error('The dashboard could not be reached.');
    });
    const body: unknown = await response.json().catch(() => undefined);
    if ((response.ok || response.status === 422) && v.is(shape, body)) {
      // A 422 that names no result is no receipt.
      if (response.ok || (v.is(ReceiptShape, body) && body.refused.length > 0)) return body;
    }
    const cause = v.is(v.object({ error: v.string() }), body)
      ? body.error
      : 'It is not a dashboard’s answer.';
    const waitMs = Math.min(
      1000 * Number(response.headers.get('Retry-After')) || 0,
      LONGEST_ASKED_WAIT_MS,
    );
    throw Object.assign(new Error(`The dashboard answered ${response.status}. ${cause}`), {
      waitMs,
    });
  }

  async function post(body: object, signal: AbortSignal): Promise<RequestInit> {
    const token = await readToken();
    if (!token) throw new Error('This kiosk has no dashboard token.');
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    return { method: 'POST', headers, body: JSON.stringify(body), signal };
  }

  return {
    upload: async (upload, signal) => ask(RESULTS_PATH, ReceiptShape, await post(upload, signal)),
    checkIn: async (checkIn, signal) => ask(CHECK_IN_PATH, ReplyShape, await post(checkIn, signal)),
    readBoards: (period, signal) =>
      ask(`${LEADERBOARDS_PATH}?period=${period}`, BoardsShape, { signal }),
  };
}

import { randomBytes } from 'node:crypto';
import { RESULTS_PATH, type UploadedResult } from '../../../src/protocol/dashboard.ts';

/** A ranked win of Minesweeper. */
export function aResult(changes: Partial<UploadedResult> = {}): UploadedResult {
  return {
    id: randomBytes(16).toString('hex'),
    game: 'minesweeper',
    category: 'classic/beginner',
    score: 20_000,
    outcome: 'won',
    ranked: true,
    finishedAt: Date.now(),
    ...changes,
  };
}

export function posting(token: string, body: unknown): RequestInit {
  return {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  };
}

export function upload(
  address: string,
  token: string,
  results: UploadedResult[],
): Promise<Response> {
  return fetch(address + RESULTS_PATH, posting(token, { sentAt: Date.now(), results }));
}

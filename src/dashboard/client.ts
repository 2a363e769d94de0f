import type { Cause } from '../../machines/cause.ts';
import type { Leaderboards, Period } from '../../machines/scores/entries.ts';
import { LEADERBOARDS_PATH } from '../protocol/dashboard.ts';
import { ENTRIES_PATH, LOOK_PATH, type VenueLook } from '../protocol/staff.ts';

/** Turns a request that hangs into one that fails, which the page then reports. */
const TIMEOUT_MS = 8000;

type Parameters = Record<string, string | undefined>;

/** What the pages ask of their server. Each request rejects unless it succeeds. */
export class DashboardClient {
  readonly #base: URL;

  constructor(base: URL) {
    this.#base = base;
  }

  addressOf(path: string, parameters: Parameters = {}): string {
    const address = new URL(path, this.#base);
    for (const [name, value] of Object.entries(parameters)) {
      if (value !== undefined) address.searchParams.set(name, value);
    }
    return address.href;
  }

  readBoards(period: Period): Promise<Leaderboards> {
    return this.read(LEADERBOARDS_PATH, { period });
  }

  readLook(): Promise<VenueLook> {
    return this.read(LOOK_PATH);
  }

  removeEntry(id: string): Promise<Response> {
    return request(this.addressOf(`${ENTRIES_PATH}/${id}`), { method: 'DELETE' });
  }

  async read<Answer>(path: string, parameters?: Parameters): Promise<Answer> {
    return (await (await request(this.addressOf(path, parameters))).json()) as Answer;
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json' };
    const options = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await (await request(this.addressOf(path), options)).json()) as Answer;
  }

  /** As a download, so that a server that is away does not replace the page with an error. */
  download(path: string, parameters: Parameters): void {
    const link = document.createElement('a');
    link.href = this.addressOf(path, parameters);
    link.download = '';
    link.click();
  }
}

/** The server has answered, and has said why not. */
export class Refused extends Error {
  readonly causes: Cause[];

  constructor(causes: Cause[]) {
    super(causes[0]?.message);
    this.causes = causes;
  }
}

async function request(address: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response;
  const body = (await response.json().catch(() => ({}))) as { error?: string; causes?: Cause[] };
  const message = body.error ?? `${address} answered ${response.status}`;
  throw new Refused(body.causes ?? [{ message }]);
}

/** What the staff page has its errand chart carry out. */
import type { Cause } from '../../../machines/cause.ts';
import type { ErrandEvent, ErrandSnapshot } from '../../../machines/dashboard/errand/chart.ts';
import { phrase } from '../../locales/say.ts';
import { Refused, type DashboardClient } from '../client.ts';

export interface Errand<Body = object> {
  path: string;
  body: Body;
}

export interface Errands {
  snapshot: ErrandSnapshot;
  send: (event: ErrandEvent) => void;
}

/** Settings that are edited and not yet sent, by the kiosk's name, or '' for the shared ones. */
export type Drafts = Map<string, { text: string; before: string }>;

export async function carryOut(
  client: DashboardClient,
  { path, body }: Errand,
): Promise<(() => string) | null> {
  const { token } = await client.post<{ token?: string }>(path, body);
  return token === undefined ? null : (): string => token;
}

/** Why the errand failed, if it did. */
export function causesOf({ context: { error } }: ErrandSnapshot): Cause[] {
  if (error instanceof Refused) return error.causes;
  return error ? [{ message: '', phrase: phrase('dashboard.unreachable') }] : [];
}

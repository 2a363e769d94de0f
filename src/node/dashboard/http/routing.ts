/** What every route uses: the services that it is given, and the way to refuse a request. */
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { SettingsSource } from '../../settings-source.ts';
import type { Query } from '../database/database.ts';

/** All that the routes need from outside. */
export interface Services {
  query: Query;
  now: () => number;
  /** Who is asking, for the rate limits. */
  addressOf: (context: Context) => string;
  log: (line: string) => void;
  /** The folder of the built pages. */
  pages: string;
  /** Without them, the pages have the default look. */
  settings?: SettingsSource;
  /** Without one, the staff page is off. */
  staffPassword?: string;
  hasWebhook?: boolean;
}

/** An error response, to be thrown. Its body is JSON whose `error` gives the cause. */
export function refusal(
  status: ContentfulStatusCode,
  error: string,
  headers: Record<string, string> = {},
): HTTPException {
  return new HTTPException(status, { res: Response.json({ error }, { status, headers }) });
}

import type { Context } from 'hono';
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
  /** Without one, the staff page is off. */
  staffPassword?: string;
}

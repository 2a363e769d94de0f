import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** To be thrown. Every refusal is JSON whose `error` names the cause. */
export function refusal(
  status: ContentfulStatusCode,
  error: string,
  headers: Record<string, string> = {},
): HTTPException {
  return new HTTPException(status, { res: Response.json({ error }, { status, headers }) });
}

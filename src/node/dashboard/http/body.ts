/** A request's JSON, within the limit on its size. */
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { GenericSchema } from 'valibot';
import { MAX_BODY_BYTES } from './limits.ts';
import { refusal } from './routing.ts';
import { parse } from './schemas.ts';

export const smallBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw refusal(413, `A body may have at most ${MAX_BODY_BYTES} bytes.`);
  },
});

export async function readBody<Body>(
  context: Context,
  schema: GenericSchema<unknown, Body>,
): Promise<Body> {
  const json = await context.req.json<unknown>().catch(() => {
    throw refusal(400, 'The body is not JSON.');
  });
  const parsed = parse(schema, json, 'The body');
  if ('cause' in parsed) throw refusal(400, `${parsed.cause}.`);
  return parsed.value;
}

import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import { PERIODS } from '../../../../machines/scores/entries.ts';
import {
  CHECK_IN_PATH,
  LEADERBOARDS_PATH,
  RESULTS_PATH,
  type CheckInReply,
  type Receipt,
} from '../../../protocol/dashboard.ts';
import { isClockRight } from '../clock.ts';
import { noteContact } from '../store/kiosks.ts';
import { readLeaderboards } from '../store/leaderboards.ts';
import { storeMonths } from '../store/months.ts';
import { lastRemoved, storeResults } from '../store/results.ts';
import { settingsFor } from '../store/settings.ts';
import { kioskWithToken } from '../store/tokens.ts';
import { storeUsage } from '../store/usage.ts';
import { readBody, smallBody } from './body.ts';
import { RATES, RateLimit } from './limits.ts';
import { checkInSchema, parse, resultSchema, uploadSchema } from './schemas.ts';
import { refusal, type Services } from './routing.ts';

export function kioskRoutes({ query, now }: Services): Hono {
  const requests = new RateLimit(RATES.requestsFromAKiosk, 'requests from a kiosk', now);

  const knownKiosk = createMiddleware<{ Variables: { kioskId: number } }>(async (context, next) => {
    // Not Hono's bearerAuth, which answers 400 to a malformed header.
    const token = /^Bearer +([\w-]{20,64})$/i.exec(context.req.header('Authorization') ?? '')?.[1];
    const kioskId = token === undefined ? undefined : await kioskWithToken(query, token);
    if (kioskId === undefined) {
      throw refusal(401, 'The token is missing, unknown or revoked.', {
        'WWW-Authenticate': 'Bearer',
      });
    }
    requests.count(kioskId);
    context.set('kioskId', kioskId);
    await next();
  });

  const routes = new Hono();

  routes.post(RESULTS_PATH, knownKiosk, smallBody, async (context) => {
    const { kioskId } = context.var;
    const { sentAt, results } = await readBody(context, uploadSchema);
    const contact = { sentAt, now: now() };
    const parsedResults = results.map((result) => parse(resultSchema, result, 'the result'));
    const valid = parsedResults.flatMap((parsed) => ('value' in parsed ? [parsed.value] : []));
    const stored = await storeResults(query, kioskId, valid, contact);
    await noteContact(query, kioskId, contact);

    const refused = parsedResults.flatMap((parsed, index) => {
      if ('cause' in parsed) return [{ index, cause: parsed.cause }];
      return stored.has(parsed.value.id) ? [] : [{ index, cause: 'id belongs to another kiosk' }];
    });
    const [first] = refused;
    if (!first) return context.json({ refused } satisfies Receipt);
    const error = `Refused ${refused.length} of ${results.length}. Result ${first.index}: ${first.cause}.`;
    return context.json({ error, refused } satisfies Receipt, 422);
  });

  routes.post(CHECK_IN_PATH, knownKiosk, smallBody, async (context) => {
    const { kioskId } = context.var;
    const checkIn = await readBody(context, checkInSchema);
    const contact = { sentAt: checkIn.sentAt, now: now() };
    await noteContact(query, kioskId, contact, checkIn);
    const usageTaken = isClockRight(contact);
    if (usageTaken) {
      await storeUsage(query, kioskId, checkIn.usage, contact.now);
      await storeMonths(query, kioskId, checkIn, contact.now);
    }
    return context.json({
      removed: await lastRemoved(query, kioskId),
      usageTaken,
      knowsDetails: checkIn.details && true,
      settings: checkIn.health?.managed && (await settingsFor(query, kioskId)),
    } satisfies CheckInReply);
  });

  routes.get(LEADERBOARDS_PATH, async (context) => {
    const period = PERIODS.find((known) => known === context.req.query('period'));
    if (!period) throw refusal(400, `period must be one of ${PERIODS.join(', ')}.`);
    return context.json(await readLeaderboards(query, period, now()));
  });

  return routes;
}

import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { CHECK_IN_PATH, LEADERBOARDS_PATH, RESULTS_PATH } from '../../../protocol/dashboard.ts';
import { cacheControl } from '../../serving.ts';
import { DatabaseError } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { kioskRoutes } from './kiosk-routes.ts';
import { RATES, RateLimit, discardUnreadBody } from './limits.ts';
import { lookRoutes } from './look-routes.ts';
import type { Services } from './routing.ts';
import { staffRoutes } from './staff-routes.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    // The page checks the venue's pictures, and shows them from memory.
    imgSrc: [...SELF, 'data:', 'blob:'],
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  // HSTS is left to whoever owns the host name and its certificate.
  strictTransportSecurity: false,
});

/** A file of the exhibit comes with a stricter policy than the pages'. */
const keepOwnPolicy: MiddlewareHandler = async (context, next) => {
  let own: string | null | undefined;
  await strictHeaders(context, async () => {
    await next();
    own = context.res.headers.get('Content-Security-Policy');
  });
  if (own) context.header('Content-Security-Policy', own);
};

const anyOrigin = cors({
  allowMethods: ['GET', 'POST'],
  allowHeaders: ['Authorization', 'Content-Type'],
  exposeHeaders: ['Retry-After'],
  maxAge: 7200,
});

export function dashboardApp(services: Services): Hono {
  const { now, addressOf, log, pages, settings } = services;
  const requests = new RateLimit(RATES.requestsFromAnAddress, 'requests from an address', now);
  const app = new Hono();

  app.use(discardUnreadBody);
  app.use(keepOwnPolicy);
  // CORS comes first, so that a kiosk's browser lets it read an error response too.
  for (const path of [RESULTS_PATH, CHECK_IN_PATH, LEADERBOARDS_PATH]) app.use(path, anyOrigin);
  app.use(async (context, next) => {
    requests.count(addressOf(context));
    await next();
  });
  app.use(cacheControl('no-store'));

  if (settings) app.route('/', lookRoutes(settings));
  app.route('/', kioskRoutes(services));
  app.route('/', staffRoutes(services));
  app.get('*', serveStatic({ root: pages }));

  app.notFound((context) => context.json({ error: 'There is nothing at this address.' }, 404));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof Refusal) {
      return context.json({ error: error.message, causes: error.causes }, error.status);
    }
    if (error instanceof DatabaseError) {
      log(`The database failed: ${error.message}`);
      return context.json({ error: 'The database is not available.' }, 503, { 'Retry-After': '5' });
    }
    log(error.stack ?? error.message);
    return context.json({ error: 'The server failed. Its log says why.' }, 500);
  });
  return app;
}

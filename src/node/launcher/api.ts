/** The launcher's side of protocol/launcher.ts. */
import { timingSafeEqual } from 'node:crypto';
import { Hono, type HonoRequest, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import {
  BACKUPS_PATH,
  HEARTBEAT_PATH,
  LAUNCHER_HEADER,
  TOKEN_HEADER,
  type HeartbeatReply,
} from '../../protocol/launcher.ts';
import { SETTINGS_FILE, type LoadedSettings } from '../../settings/loaded.ts';
import { isFromAnotherSite, isFromOwnSite } from '../other-sites.ts';
import { messageOf } from '../user-error.ts';
import type { Backups } from './backups.ts';
import { healthOf, type Parts } from './health.ts';
import { isJson } from './is-json.ts';

const HEARTBEAT_BYTES = 4096;
const BACKUP_BYTES = 256 * 2 ** 20;

const Heartbeat = v.object({ idle: v.boolean() });

const neverCached: MiddlewareHandler = async (context, next) => {
  await next();
  context.header('Cache-Control', 'no-store');
};

export function launcherApi(parts: Parts): Hono {
  const { supervisor, settings, own } = parts;
  const api = new Hono();

  api.get('/health', neverCached, (context) => {
    const health = healthOf(parts);
    return context.json(health, health.ok ? 200 : 503);
  });

  api.get(`/${SETTINGS_FILE}`, neverCached, (context) => {
    const isTrusted = own ? hasToken(context.req, own.token) : isFromOwnSite(context.req);
    const loaded = settings.read();
    const answer: LoadedSettings = { ...loaded, secrets: isTrusted ? loaded.secrets : {} };
    return context.json(answer, 200, { [LAUNCHER_HEADER]: '1' });
  });

  api.post(`/${HEARTBEAT_PATH}`, bodyLimit({ maxSize: HEARTBEAT_BYTES }), async (context) => {
    const beat = parseJson(await context.req.text());
    if (!v.is(Heartbeat, beat)) return context.text('A heartbeat is { "idle": boolean }.', 400);

    const counts = !own || hasToken(context.req, own.token);
    if (counts) supervisor.hear(beat.idle, settings.restartAt);
    const wantsBackup = counts && beat.idle && own !== undefined && own.backups.isDue;
    return context.json({ health: healthOf(parts), wantsBackup } satisfies HeartbeatReply);
  });

  if (own) api.route(`/${BACKUPS_PATH}`, backupRoutes(own.backups, own.token));
  return api;
}

function backupRoutes(backups: Backups, token: string): Hono {
  const routes = new Hono();
  routes.use(neverCached, async (context, next) => {
    if (hasToken(context.req, token)) return next();
    return context.text('Backups are for the kiosk’s own page.', 403);
  });

  routes.get('/:age{[0-9]+}', async (context) => {
    const bytes = await backups.read(Number(context.req.param('age')));
    if (bytes === undefined) return context.notFound();
    return context.body(bytes, 200, { 'Content-Type': 'application/json' });
  });

  routes.post('/', bodyLimit({ maxSize: BACKUP_BYTES }), async (context) => {
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    if (!(await isJson(bytes))) return context.text('A backup is JSON.', 400);
    try {
      await backups.keep(bytes);
      return context.body(null, 204);
    } catch (error) {
      console.error(`The backup could not be written: ${messageOf(error)}`);
      return context.text('The backup could not be written.', 507);
    }
  });
  return routes;
}

function hasToken(request: HonoRequest, token: string): boolean {
  const [given, wanted] = [Buffer.from(request.header(TOKEN_HEADER) ?? ''), Buffer.from(token)];
  const matches = given.length === wanted.length && timingSafeEqual(given, wanted);
  return matches && !isFromAnotherSite(request);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

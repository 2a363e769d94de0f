/** The routes that the kiosk's page calls, as protocol/launcher.ts describes them, and /health. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import * as v from 'valibot';
import {
  ASIDES,
  BACKUPS_PATH,
  HEARTBEAT_PATH,
  LAUNCHER_HEADER,
  MANAGED_PATH,
  SET_ASIDE,
  SPARE_NEWEST,
  TOKEN_HEADER,
  UNCHANGED,
  type Health,
  type HeartbeatReply,
  type Problems,
} from '../../protocol/launcher.ts';
import { SETTINGS_FILE, type ServedSettings } from '../../settings/loaded.ts';
import { readSettings, type KnownGames } from '../../settings/read.ts';
import { APP_FOLDER, manifest } from '../package.ts';
import { EXHIBIT_ROUTE, type SettingsSource } from '../settings-source.ts';
import { messageOf } from '../user-error.ts';
import { isJson, type Backups } from './backups.ts';
import { isFromAnotherSite, isFromOwnSite, neverCached } from './server.ts';
import type { Supervisor } from './supervisor.ts';
import { viewerRoutes } from './viewer-routes.ts';

export interface Launcher {
  supervisor: Supervisor;
  settings: SettingsSource;
  games?: KnownGames;
  /** Called at each heartbeat of the kiosk's own page, which has by then told of its settings. */
  onBeat?: () => void;
  /** Present when the launcher runs a browser. Only the page in that browser knows the token. */
  ownPage?: { token: string; backups: Backups; allowsViewer: boolean };
}

const HEARTBEAT_BYTES = 4096;
const MANAGED_BYTES = 256 * 1024;
const BACKUP_BYTES = 256 * 2 ** 20;

const Heartbeat = v.object({
  idle: v.boolean(),
  closed: v.optional(v.boolean()),
  storageProblem: v.optional(v.string()),
  backupProblem: v.optional(v.string()),
});

export function launcherApi(launcher: Launcher): Hono {
  const { supervisor, settings, ownPage, games = { gameNames: [] } } = launcher;
  const isTrusted = (request: HonoRequest): boolean =>
    ownPage ? hasToken(request, ownPage.token) : isFromOwnSite(request);
  const api = new Hono();
  let problems: Problems = {};

  if (ownPage?.allowsViewer) {
    api.route(
      '/',
      viewerRoutes((request) => hasToken(request, ownPage.token)),
    );
  }

  api.get('/health', neverCached, (context) => {
    settings.readIfEdited();
    const health = healthOf(launcher, problems);
    return context.json(health, health.ok ? 200 : 503);
  });

  api.get(`/${SETTINGS_FILE}`, neverCached, (context) => {
    const loaded = settings.read();
    const secrets = isTrusted(context.req) ? loaded.secrets : {};
    const answer: ServedSettings = { ...loaded, secrets };
    return context.json(answer, 200, { [LAUNCHER_HEADER]: '1' });
  });

  api.post(`/${MANAGED_PATH}`, bodyLimit({ maxSize: MANAGED_BYTES }), async (context) => {
    if (!isTrusted(context.req)) return context.text('This is for the kiosk’s own page.', 403);
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    const { values } = readSettings(bytes, { ...games, isManaged: true });
    const { problems: told, listed, stamp } = settings.readWith(values);
    return context.json({ problems: told, listed, stamp });
  });

  api.get(EXHIBIT_ROUTE, neverCached, settings.serveFile);

  api.post(`/${HEARTBEAT_PATH}`, bodyLimit({ maxSize: HEARTBEAT_BYTES }), async (context) => {
    const beat = parseJson(await context.req.text());
    if (!v.is(Heartbeat, beat)) return context.text('A heartbeat is { "idle": boolean }.', 400);

    // The kiosk opened in a second browser must not keep a dead one looking alive.
    const isWatched = !ownPage || hasToken(context.req, ownPage.token);
    if (isWatched) {
      supervisor.heartbeat(beat, settings.restartAt);
      launcher.onBeat?.();
      printNew(problems, beat);
      problems = { storageProblem: beat.storageProblem, backupProblem: beat.backupProblem };
    }
    const hasFailed = beat.backupProblem !== undefined;
    const wantsBackup = isWatched && beat.idle && ownPage?.backups.isDue(hasFailed) === true;
    const health = healthOf(launcher, problems);
    return context.json({
      health,
      wantsBackup,
      stamp: settings.stampNow(),
    } satisfies HeartbeatReply);
  });

  if (ownPage) api.route(`/${BACKUPS_PATH}`, backupRoutes(ownPage.backups, ownPage.token));
  return api;
}

function backupRoutes(backups: Backups, token: string): Hono {
  const routes = new Hono();
  routes.use(neverCached, async (context, next) => {
    if (hasToken(context.req, token)) return next();
    return context.text('Backups are for the kiosk’s own page.', 403);
  });

  routes.onError((error, context) =>
    error instanceof HTTPException
      ? error.getResponse()
      : context.text(`The launcher cannot use its backups: ${error.message}`, 500),
  );

  routes.get('/', (context) => context.json(backups.list()));

  routes.post(`/${UNCHANGED}`, (context) => {
    backups.noteUnchanged();
    return context.body(null, 204);
  });

  routes.post(`/:name/${SET_ASIDE}`, async (context) => {
    const [name, aside] = [context.req.param('name'), context.req.query('as') ?? 'damaged'];
    if (!v.is(v.picklist(ASIDES), aside)) return context.text(`"as" is ${ASIDES.join(', ')}.`, 400);
    await backups.setAside(name, aside);
    console.error(`The backup ${name} was set aside as ${aside}.`);
    return context.body(null, 204);
  });

  routes.get('/:which', async (context) => {
    const bytes = await backups.read(context.req.param('which'));
    if (bytes === undefined) return context.notFound();
    return context.body(bytes, 200, { 'Content-Type': 'application/json' });
  });

  routes.post('/', bodyLimit({ maxSize: BACKUP_BYTES }), async (context) => {
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    if (!(await isJson(bytes))) return context.text('A backup is JSON.', 400);
    try {
      await backups.keep(bytes, context.req.query(SPARE_NEWEST) !== undefined);
      return context.body(null, 204);
    } catch (error) {
      const cause = `The backup could not be written: ${messageOf(error)}`;
      console.error(cause);
      return context.text(cause, 507);
    }
  });
  return routes;
}

function printNew(before: Problems, now: Problems): void {
  for (const kind of ['storageProblem', 'backupProblem'] as const) {
    if (now[kind] !== undefined && now[kind] !== before[kind]) console.error(now[kind]);
  }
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

let build = '';

function healthOf({ supervisor, settings, ownPage }: Launcher, problems: Problems): Health {
  const unread = problems.backupProblem === undefined ? ownPage?.backups.problem : undefined;
  return {
    ok: supervisor.isPageAlive,
    version: manifest.version,
    build: currentBuild(),
    uptimeSeconds: Math.floor(process.uptime()),
    restarts: supervisor.restarts,
    lastBackup: ownPage?.backups.newestTime?.toISOString() ?? null,
    settingsProblems: settings.problems,
    ...problems,
    backupProblem: problems.backupProblem ?? unread?.message,
    backupWhy: unread?.explanation,
  };
}

/** index.html names the scripts and styles by their hashes, so it changes whenever they do. */
function currentBuild(): string {
  try {
    const page = readFileSync(join(APP_FOLDER, 'index.html'));
    build = createHash('sha256').update(page).digest('hex').slice(0, 12);
  } catch {
    // The file is missing during an update. The old hash keeps the page from reloading too soon.
  }
  return build;
}

/** The page's side of its talk with the launcher. */
import { causeOf } from '../../../machines/kiosk/staff/context.ts';
import { blockBrowserShortcuts } from '../../input/browser-shortcuts.ts';
import { Trouble } from '../../locales/cause.ts';
import { phrase } from '../../locales/say.ts';
import {
  BACKUPS_PATH,
  HEARTBEAT_PATH,
  MANAGED_PATH,
  SET_ASIDE,
  SPARE_NEWEST,
  TOKEN_FRAGMENT,
  TOKEN_HEADER,
  UNCHANGED,
  type Health,
  type HeartbeatReply,
  type KeptBackup,
} from '../../protocol/launcher.ts';
import { ALLOW_FRAGMENT, STEPS_PATH, type Audience } from '../../protocol/viewer.ts';
import { localDay } from '../../scores/calendar.ts';
import type { LauncherPort } from '../ports.ts';
import { launcherRefusal } from './refusals.ts';

const fragment = new URLSearchParams(location.hash.slice(1));
/** Only the page that the launcher itself opened has one. */
const token = fragment.get(TOKEN_FRAGMENT);

export const tokenHeaders: Readonly<Record<string, string>> = token
  ? { [TOKEN_HEADER]: token }
  : {};

export function httpLauncher(): LauncherPort {
  if (token !== null) blockBrowserShortcuts();
  let health: Health | undefined;
  return {
    isOwnPage: token !== null,
    health: () => health,
    async beat(heartbeat) {
      if (token !== null && document.hidden) throw new Error('No visitor can play a hidden page.');
      // Timers and requests carry on while the browser's main process hangs and takes no input.
      // Only that process can answer a lock query, so the heartbeat stops when it hangs.
      await navigator.locks.query();
      const response = await ask(HEARTBEAT_PATH, post(JSON.stringify(heartbeat)));
      const reply = (await response.json()) as HeartbeatReply;
      health = reply.health;
      return reply;
    },
    async shareManaged(values, signal) {
      const response = await askIfThere(MANAGED_PATH, { ...post(JSON.stringify(values)), signal });
      return response?.json() as ReturnType<LauncherPort['shareManaged']> | undefined;
    },
    async listBackups() {
      const response = await askIfThere(BACKUPS_PATH);
      return response ? (response.json() as Promise<KeptBackup[]>) : listByAge();
    },
    async readBackup(name) {
      const file = await (await askIfThere(`${BACKUPS_PATH}/${name}`))?.blob();
      // That is how release 480edbd answers for a file that it cannot read.
      if (file?.size === 0 && AGES.includes(name))
        throw new Trouble(phrase('cause.launcher.cannotRead'));
      return file;
    },
    async setBackupAside(name, aside) {
      if (!AGES.includes(name))
        await ask(`${BACKUPS_PATH}/${name}/${SET_ASIDE}?as=${aside}`, post());
      // Release 480edbd can set nothing aside. A damaged backup is no great loss.
      else if (aside !== 'damaged') throw new Trouble(phrase('cause.launcher.cannotSetAside'));
    },
    async keepBackup(backup, { sparesNewest }) {
      if (sparesNewest && !(await askIfThere(BACKUPS_PATH))) await refuseToReplace();
      return ask(sparesNewest ? `${BACKUPS_PATH}?${SPARE_NEWEST}` : BACKUPS_PATH, post(backup));
    },
    declineBackup: async () => Boolean(await askIfThere(`${BACKUPS_PATH}/${UNCHANGED}`, post())),
    allowsViewer: token !== null && fragment.has(ALLOW_FRAGMENT),
    async sendSteps(batch, signal) {
      const response = await ask(STEPS_PATH, { ...post(batch && JSON.stringify(batch)), signal });
      return ((await response.json()) as Audience).isWatched;
    },
  };
}

/**
 * After an update, a launcher of release 480edbd serves this page until it is restarted. It has no
 * list, knows its backups only by age, and replaces today's with whatever it is sent.
 */
const AGES = ['0', '1', '2', '3', '4', '5', '6'];

/** Only the newest one's time is known, and the older ones may not be there. */
async function listByAge(): Promise<KeptBackup[]> {
  const { lastBackup } = (await (await fetch('health')).json()) as Health;
  if (!lastBackup) return [];
  return AGES.map((name, age) => ({ name, bytes: 0, writtenAt: age ? 0 : Date.parse(lastBackup) }));
}

async function refuseToReplace(): Promise<void> {
  const [newest] = await listByAge();
  if (newest && localDay(new Date(newest.writtenAt)) === localDay(new Date())) {
    throw new Trouble(phrase('cause.launcher.wouldReplace'));
  }
}

function post(body?: string | Blob): RequestInit {
  return { method: 'POST', headers: { ...tokenHeaders, 'Content-Type': 'application/json' }, body };
}

async function ask(path: string, request?: RequestInit): Promise<Response> {
  const response = await askIfThere(path, request);
  if (response) return response;
  throw launcherRefusal(404, path);
}

async function askIfThere(path: string, request?: RequestInit): Promise<Response | undefined> {
  const response = await fetch(path, { headers: tokenHeaders, ...request }).catch(
    (why: unknown) => {
      if (request?.signal?.aborted) throw why;
      throw new Trouble(phrase('cause.launcher.away'), { why, message: causeOf(why) });
    },
  );
  if (response.ok) return response;
  const cause = await response.text();
  if (response.status === 404) return undefined;
  throw launcherRefusal(response.status, path, cause);
}

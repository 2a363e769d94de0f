/** The staff page's changes: to kiosks, to their settings, and a test of the webhook. */
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { phrase } from '../../../locales/say.ts';
import {
  ALERTS_PATH,
  CHANGES_PATH,
  GO_BACK_PATH,
  KIOSKS_PATH,
  KIOSK_ACTIONS,
  SETTINGS_PATH,
  kioskName,
  type AlertsStatus,
} from '../../../protocol/staff.ts';
import { GAMES } from '../games.ts';
import { alertSay } from '../chores.ts';
import { Refusal } from '../refusal.ts';
import { queueAlert, readQueue } from '../store/alerts.ts';
import { readChanges } from '../store/changes.ts';
import { goBackTo, readDeskSettings, storeSettings } from '../store/settings.ts';
import { addKiosk, noSuchKiosk, renameKiosk, replaceToken, revokeToken } from '../store/tokens.ts';
import { readBody, smallBody } from './body.ts';
import { refusal, type Services } from './routing.ts';
import { countUpTo, object, oneOf } from './schemas.ts';
import { authorOf } from './staff-auth.ts';

const text = v.string('must be text');
const kioskChange = object({ action: oneOf(KIOSK_ACTIONS), name: text, newName: v.optional(text) });
const settingsEdit = object({ kiosk: v.optional(text), text, before: v.optional(text) });
const versionChoice = object({ version: countUpTo(2 ** 31 - 1) });

function checked(typed = ''): string {
  const name = kioskName(typed);
  if (name === undefined) throw new Refusal(422, phrase('dashboard.refusals.badName'));
  return name;
}

/** The staff page's password and its check against other sites must already be in front of these. */
export function deskRoutes(services: Services): Hono {
  const { query, now, hasWebhook = false } = services;
  const routes = new Hono();
  const by = (context: Context): ReturnType<typeof authorOf> => authorOf(context, services);

  routes.post(KIOSKS_PATH, smallBody, async (context) => {
    const change = await readBody(context, kioskChange);
    const [name, author] = [checked(change.name), by(context)];
    switch (change.action) {
      case 'add':
        return context.json({ token: await addKiosk(query, name, author) });
      case 'replace':
        return context.json({ token: await replaceToken(query, name, author) });
      case 'rename':
        await renameKiosk(query, name, checked(change.newName), author);
        return context.json({});
      case 'revoke':
        if (!(await revokeToken(query, name, author))) throw noSuchKiosk(name);
        return context.json({});
    }
  });

  routes.get(CHANGES_PATH, async (context) => context.json(await readChanges(query)));

  routes.get(SETTINGS_PATH, async (context) => context.json(await readDeskSettings(query)));
  routes.post(SETTINGS_PATH, smallBody, async (context) => {
    const edit = await readBody(context, settingsEdit);
    const kiosk = edit.kiosk === undefined ? undefined : checked(edit.kiosk);
    const version = await storeSettings(query, { ...edit, kiosk }, GAMES, by(context));
    return context.json({ version });
  });
  routes.post(GO_BACK_PATH, smallBody, async (context) => {
    await goBackTo(query, (await readBody(context, versionChoice)).version, by(context));
    return context.json({});
  });

  routes.get(ALERTS_PATH, async (context) =>
    context.json({ hasWebhook, ...(await readQueue(query)) } satisfies AlertsStatus),
  );
  routes.post(ALERTS_PATH, async (context) => {
    if (!hasWebhook) throw refusal(409, 'This dashboard has no webhook.');
    await queueAlert(query, alertSay(services)('dashboard.alerts.test'), now());
    return context.json({});
  });

  return routes;
}

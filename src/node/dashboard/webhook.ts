/** The alerts chart, joined to the database and to a chat's incoming webhook. */
import { fromPromise } from 'xstate';
import { alertsMachine } from '../../../machines/dashboard/alerts/chart.ts';
import { DAY_MS } from '../../../machines/retention/chart.ts';
import { wordsFor } from '../../locales/cause.ts';
import { timeText } from '../../locales/formats.ts';
import type { Say } from '../../locales/say.ts';
import { UserError, messageOf } from '../user-error.ts';
import type { Services } from './http/routing.ts';
import * as queue from './store/alerts.ts';

const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 10 * 60_000;
const DAYS_TRIED = 3;
const LONGEST_GAP_MS = 2 * 60_000;

/** No message quotes it, since whoever has the address can post to the chat. */
export function checkWebhook(address: string): void {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return;
  throw new UserError(
    'The webhook must be an address that begins with https:// or http://, with no user or password.',
  );
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** A kiosk's name or error must not become a mention, a link or a picture in Slack or Mattermost. */
function asChatText(text: string): string {
  return text.replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? '').replace(/@|\](?=\()/g, '$&\u200B');
}

function textOf({ kind, name, lastContact, health }: queue.News, say: Say): string {
  const problem = health?.storageProblem;
  const why = problem && wordsFor(say, problem, 'cause.storage.failing');
  const time = timeText(lastContact, say.language);
  const said = say(`dashboard.news.${kind}`, { name, time });
  return kind === 'cannotStore' ? [said, why?.sentence, why?.detail].join(' ').trim() : said;
}

async function post(address: string, text: string, signal: AbortSignal): Promise<void> {
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ text: asChatText(text) }),
    // A redirect would turn the post into a get, which delivers nothing.
    redirect: 'manual',
    signal,
  }).catch((error: unknown) => {
    const { code = 'no connection' } = ((error as Error).cause ?? {}) as { code?: string };
    throw new Error(`It could not be reached (${code}).`);
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`It answered ${response.status}.`);
}

export function wireAlerts(
  address: string,
  { query, now, log }: Pick<Services, 'query' | 'now' | 'log'>,
  say: () => Say,
): typeof alertsMachine {
  let lookedAt = now();
  return alertsMachine.provide({
    actors: {
      look: fromPromise(async ({ input }): Promise<unknown> => {
        const dropped = await queue.dropAlertsBefore(query, now() - DAYS_TRIED * DAY_MS);
        if (dropped > 0) log(`Alerts given up after ${DAYS_TRIED} days: ${dropped}`);
        const gapMs = now() - lookedAt;
        lookedAt += gapMs;
        // No kiosk can have been heard meanwhile, so silence must be counted afresh.
        if (gapMs > LONGEST_GAP_MS)
          throw new Error('The machine has slept, or its clock has jumped.');
        return queue.queueNews(query, { ...input, now: now() }, (news) => textOf(news, say()));
      }),
      claim: fromPromise(() => queue.claimAlert(query, now())),
      post: fromPromise(
        async ({ input, signal }): Promise<unknown> => input && post(address, input.text, signal),
      ),
      strikeOff: fromPromise(
        async ({ input }): Promise<unknown> => input && queue.strikeOff(query, input.id),
      ),
      putOff: fromPromise(async ({ input: { alert, error } }): Promise<unknown> => {
        if (!alert) return;
        if (alert.tries === 1) log(`The webhook failed, and is tried again. ${messageOf(error)}`);
        const wait = Math.min(FIRST_WAIT_MS * 2 ** (alert.tries - 1), LONGEST_WAIT_MS);
        return queue.putOff(query, alert.id, now() + wait, messageOf(error));
      }),
    },
    actions: {
      logFault: (_, { error }) => log(`The kiosks could not be watched: ${messageOf(error)}`),
    },
  });
}

/** What a running dashboard does by itself: alerts, and the deletion of old results. */
import { createActor, fromPromise } from 'xstate';
import { retentionMachine } from '../../../machines/retention/chart.ts';
import type { Say } from '../../locales/say.ts';
import { shippedSay } from '../catalogues.ts';
import { messageOf } from '../user-error.ts';
import type { Services } from './http/routing.ts';
import { deleteOldResults } from './store/old-results.ts';
import { wireAlerts } from './webhook.ts';

const SWEEP_MS = 3_600_000;

export interface ChoreOptions {
  webhook?: string;
  keepDays?: number;
}

/** In the language of the dashboard's own settings file. */
export function alertSay({ settings }: Pick<Services, 'settings'>): Say {
  const { language = 'auto', languages = [] } = settings?.read().values ?? {};
  return shippedSay(language === 'auto' ? (languages[0] ?? 'en') : language);
}

/** Gives a function that stops them. */
export function startChores(
  services: Pick<Services, 'query' | 'now' | 'log' | 'settings'>,
  { webhook, keepDays }: ChoreOptions,
): () => void {
  const { query, now, log } = services;
  const retention = retentionMachine.provide({
    actors: {
      deleteBatch: fromPromise(async ({ input }): Promise<string | null> =>
        (await deleteOldResults(query, input.keepDays, now())) > 0 ? 'the oldest left' : null,
      ),
    },
    actions: {
      logFault: (_, { error }) => log(`Old results could not be deleted: ${messageOf(error)}`),
    },
  });
  const input = { keepDays: keepDays ?? null, restMs: SWEEP_MS };
  const sweeping = createActor(retention, { input }).start();
  const alerts = webhook && wireAlerts(webhook, services, () => alertSay(services));
  const alerting = alerts ? createActor(alerts).start() : undefined;
  return () => {
    sweeping.stop();
    alerting?.stop();
  };
}

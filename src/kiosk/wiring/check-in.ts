/** What a kiosk tells its dashboard each minute, and what it does with the answer. */
import * as v from 'valibot';
import { explain, type Cause } from '../../../machines/cause.ts';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import type { KioskSnapshot } from '../../../machines/kiosk/chart.ts';
import { causeOf } from '../../../machines/kiosk/staff/context.ts';
import { StoredPhrase } from '../../../machines/phrase.ts';
import { version } from '../../../package.json';
import {
  MAX_FAULTS,
  MAX_SETTINGS_PROBLEMS,
  MAX_USAGE_BYTES,
  MAX_USAGE_DAYS,
  type CheckInReply,
  type DayTally,
  type KioskHealth,
  type TalliedHour,
} from '../../protocol/dashboard.ts';
import { localDay } from '../../scores/calendar.ts';
import { causeFor } from '../../settings/loaded.ts';
import type { DashboardRequest, DeviceRecords, Ports } from '../ports.ts';
import type { Management } from './managed.ts';
import type { SettingsLoader } from './settings.ts';

interface Links {
  charts: RunningCharts;
  settings: SettingsLoader;
  management: Management;
  hasStored: boolean;
}

interface Days {
  usage: TalliedHour[];
  details: DayTally[];
}

export function stateOf(kiosk?: KioskSnapshot): KioskHealth['state'] {
  return kiosk?.hasTag('visit') ? 'inUse' : kiosk?.hasTag('closed') ? 'closed' : 'idle';
}

/** Only its text, unless its phrase is one that the dashboard can take. */
function sendable({ message, phrase, detail }: Cause): Cause {
  return v.is(StoredPhrase, phrase) ? { message, phrase, detail } : { message };
}

async function readHealth(
  { storage, launcher }: Ports,
  { charts, settings, management, hasStored }: Links,
): Promise<KioskHealth> {
  const [storageProblem, stored] = await Promise.all([
    storage.probe().then(
      () => undefined,
      (error: unknown) => sendable({ message: causeOf(error), ...explain(error) }),
    ),
    storage.readDevice('settings').catch(() => undefined),
  ]);
  const { values, problems, managed } = settings.current();
  const overrides = stored?.values ?? {};
  const status = management.status();
  const { backupProblem: message, backupWhy } = launcher.health() ?? {};
  const why = backupWhy ?? charts().heartbeat?.getSnapshot().context.backupWhy;
  return {
    state: stateOf(charts().kiosk?.getSnapshot()),
    settingsProblems: problems
      .filter(({ isNote }) => !isNote)
      .slice(0, MAX_SETTINGS_PROBLEMS)
      .map((problem) => sendable(causeFor(problem))),
    storageProblem,
    hasStored,
    backupProblem: message === undefined ? undefined : sendable({ message, ...why }),
    openingHours: { ...values, ...overrides }.openingHours ?? null,
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    managed: status && {
      ...status,
      overridden: Object.keys(managed?.values ?? {}).filter((key) => key in overrides),
    },
  };
}

async function readDays({ storage }: Ports, from: string, today: string): Promise<Days> {
  const usage = await storage.readUsage(from, today, MAX_USAGE_DAYS).catch(storage.logFault);
  const last = usage?.at(-1)?.day;
  const details = last && (await storage.readDetails(from, last).catch(storage.logFault));
  // Only a restored kiosk's results tell the dashboard whose hours these are, so they go first.
  // This is asked last, since a restore may come between.
  const hasUnsent = (await storage.hasUnsent().catch(storage.logFault)) ?? true;
  return usage && details && !hasUnsent ? { usage, details } : { usage: [], details: [] };
}

/** Each reload adds a tally. The first day may have been sent before, so two are the fewest. */
function daysThatFit({ usage, details }: Days, room: number): Days {
  const days = [...new Set(usage.map(({ day }) => day))];
  const until = days.at(-2) ?? '';
  if (days.length <= 2 || JSON.stringify([usage, details]).length <= room)
    return { usage, details };
  const isIn = ({ day }: { day: string }): boolean => day <= until;
  return daysThatFit({ usage: usage.filter(isIn), details: details.filter(isIn) }, room);
}

/** A dashboard of release 480edbd drops the details, so they are sent again once it is upgraded. */
function sentAfter(
  before: DeviceRecords['usageSent'],
  { usage, details }: Days,
  { knowsDetails }: CheckInReply,
): DeviceRecords['usageSent'] {
  const { address, owedFrom = knowsDetails ? undefined : details[0]?.day } = before;
  const day = usage.at(-1)?.day ?? before.day;
  if (owedFrom === undefined) return { address, day };
  return knowsDetails ? { address, day: owedFrom } : { address, day, owedFrom };
}

/** No failure of storage may stop it, since that is what the dashboard most needs to hear of. */
export async function checkIn(
  ports: Ports,
  links: Links,
  request: DashboardRequest,
): Promise<void> {
  const { dashboard, storage, page } = ports;
  const { address } = request;
  const today = localDay(page.date());
  const stored = await storage.readDevice('usageSent').catch(storage.logFault);
  const sent = stored?.address === address ? stored : { address, day: '' };
  // The last day sent may have grown since. A clock that was set back must not skip today.
  const [from = ''] = [sent.day, today].sort();
  const [allDays, health, logged] = await Promise.all([
    readDays(ports, from, today),
    readHealth(ports, links),
    storage.readFaults(),
  ]);
  const days = daysThatFit(allDays, MAX_USAGE_BYTES - new Blob([JSON.stringify(health)]).size);
  const faults = logged.slice(0, MAX_FAULTS).map((fault) => ({ at: fault.at, ...sendable(fault) }));
  const sentAt = page.date().getTime();
  const reply = await dashboard.checkIn({ sentAt, version, faults, ...days, health }, request);

  await storage.removeResults(reply.removed).catch(storage.logFault);
  const next = sentAfter({ ...sent, day: from }, days, reply);
  if (reply.usageTaken && (next.day !== from || next.owedFrom !== sent.owedFrom)) {
    await storage.writeDevice('usageSent', next).catch(storage.logFault);
  }
  await links.management.take(reply.settings);
}

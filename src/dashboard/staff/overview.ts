/** What the staff page has its refresh chart read. */
import type { UsageHour } from '../../../machines/scores/entries.ts';
import {
  ALERTS_PATH,
  CHANGES_PATH,
  KIOSKS_PATH,
  REPORT_PATH,
  SETTINGS_PATH,
  USAGE_PATH,
  type AlertsStatus,
  type Change,
  type DeskSettings,
  type KioskStatus,
} from '../../protocol/staff.ts';
import type { MonthReport } from '../../scores/month-report.ts';
import type { DashboardClient } from '../client.ts';

export const SECTIONS = ['kiosks', 'settings', 'report', 'usage', 'scores', 'log'] as const;

export interface Subject {
  section: (typeof SECTIONS)[number];
  /** Whose usage or report shows. Empty for all of them. */
  kiosk: string;
  month: string;
}

/** The kiosks, and the part that its subject's section shows. */
export interface Overview {
  subject: Subject;
  readAt: number;
  kiosks: KioskStatus[];
  alerts?: AlertsStatus;
  settings?: DeskSettings;
  report?: MonthReport;
  usage?: UsageHour[];
  changes?: Change[];
}

async function readPart(client: DashboardClient, subject: Subject): Promise<Partial<Overview>> {
  const kiosk = subject.kiosk || undefined;
  switch (subject.section) {
    case 'kiosks':
      return { alerts: await client.read(ALERTS_PATH) };
    case 'settings':
      return { settings: await client.read(SETTINGS_PATH) };
    case 'report':
      return { report: await client.read(REPORT_PATH, { kiosk, month: subject.month }) };
    case 'usage':
      return { usage: await client.read(USAGE_PATH, { kiosk }) };
    case 'log':
      return { changes: await client.read(CHANGES_PATH) };
    case 'scores':
      return {};
  }
}

export async function readOverview(client: DashboardClient, subject: Subject): Promise<Overview> {
  const kiosks = await client.read<KioskStatus[]>(KIOSKS_PATH);
  return { subject, kiosks, ...(await readPart(client, subject)), readAt: Date.now() };
}

/** A managed kiosk stores the dashboard's settings as they come, and reloads into them when idle. */
import { dequal } from 'dequal';
import { explain, type Cause } from '../../../machines/cause.ts';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import { causeOf } from '../../../machines/kiosk/staff/context.ts';
import { NO_SETTINGS, type ManagedSettings, type ManagedStatus } from '../../protocol/dashboard.ts';
import { causeFor } from '../../settings/loaded.ts';
import { readManaged } from '../../settings/managed.ts';
import type { DeviceRecords, Ports } from '../ports.ts';
import type { SettingsLoader } from './settings.ts';

export interface Management {
  /** Nothing on a kiosk that is not managed. */
  status: () => Omit<ManagedStatus, 'overridden'> | undefined;
  /** It never rejects: the status says why a version was not taken. */
  take: (sent?: ManagedSettings) => Promise<void>;
}

export function followDashboard(
  { storage, updates }: Ports,
  charts: RunningCharts,
  settings: SettingsLoader,
): Management {
  /** A later version with the same values as those in force needs no reload. */
  let applied: number | undefined;
  let offered: ManagedStatus['offered'];

  async function store(record: DeviceRecords['managed']): Promise<Cause | undefined> {
    try {
      const stored = await storage.readDevice('managed');
      if (!stored || !dequal({ ...stored, ...record }, stored)) {
        await storage.writeDevice('managed', record);
      }
      return undefined;
    } catch (error) {
      return { message: causeOf(error), ...explain(error) };
    }
  }

  return {
    status() {
      const { managed } = settings.current();
      if (!managed) return undefined;
      return { applied: applied ?? managed.settingsVersion, ...(offered && { offered }) };
    },

    async take(given) {
      const { managed } = settings.current();
      // A dashboard of release 480edbd gives none, which takes none away.
      const sent = given ?? (managed?.settingsVersion === 0 ? NO_SETTINGS : undefined);
      if (!managed || !sent) return;
      const { version } = sent;
      // All of a version or none of it, so that its number says what is in force.
      const { values, problems } = readManaged(sent, updates.knownGames);
      const refusal = problems[0]
        ? causeFor(problems[0])
        : await store({ address: managed.address, settingsVersion: version, values });
      if (refusal) offered = { version, refusal };
      else if (dequal(values, managed.values)) [applied, offered] = [version, undefined];
      else {
        offered = { version };
        charts().updates?.send({ type: 'update.found' });
      }
    },
  };
}

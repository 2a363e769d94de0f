/** The upload chart joined to the ports, and what the other charts ask about the dashboard. */
import { dequal } from 'dequal';
import { fromPromise, waitFor } from 'xstate';
import { explain } from '../../../machines/cause.ts';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import type { KioskSnapshot } from '../../../machines/kiosk/chart.ts';
import {
  causeOf,
  type DashboardReport,
  type TroubleKind,
} from '../../../machines/kiosk/staff/context.ts';
import type { Leaderboards, Period } from '../../../machines/scores/entries.ts';
import type { UploadStatus } from '../../../machines/scores/placing/standing.ts';
import { NO_ANSWER, uploadMachine } from '../../../machines/scores/upload/chart.ts';
import { Trouble } from '../../locales/cause.ts';
import { phrase } from '../../locales/say.ts';
import type { DashboardRequest, DeviceRecords, Ports } from '../ports.ts';
import { checkIn, stateOf } from './check-in.ts';
import { followDashboard } from './managed.ts';
import type { SettingsLoader } from './settings.ts';

/** On a kiosk that has no dashboard, each of these does and gives nothing. */
export interface DashboardLink {
  upload: typeof uploadMachine;
  /** Tells the upload chart that the outbox has something new. */
  uploadSoon: () => void;
  /** The same, after a new result, which shows that storage works. */
  noteStored: () => void;
  /** Nothing while the dashboard is away. */
  readBoards: (period: Period) => Promise<Leaderboards | undefined>;
  /** Returns a function that stops watching. */
  watch: (id: string, report: (status: UploadStatus) => void) => () => void;
  /** Stores it, and waits until it has been tried. */
  storeToken: (token: string) => Promise<void>;
  /** It never rejects, and leaves out what storage cannot tell. */
  report: () => Promise<DashboardReport | undefined>;
}

function kindOf(error: unknown): TroubleKind | undefined {
  return error === NO_ANSWER ? 'timeout' : (error as { kind?: TroubleKind } | undefined)?.kind;
}

export function linkDashboard(
  ports: Ports,
  charts: RunningCharts,
  settings: SettingsLoader,
): DashboardLink {
  const { dashboard, storage, page } = ports;
  const management = followDashboard(ports, charts, settings);
  const address = (): string => settings.current().values.dashboard ?? '';
  const fileToken = (): string | undefined => settings.current().secrets.dashboardToken;
  let contact: Pick<DashboardReport, 'lastContact' | 'trouble' | 'troubleKind' | 'troubleWhy'> = {};

  const uploadSoon = (): void => charts().upload?.send({ type: 'queued' });

  let hasStored = false;
  /** As last read, for when storage fails. */
  let entered: DeviceRecords['dashboardToken'] | undefined;

  /** A token that staff entered is only ever sent to the dashboard that it was entered for. */
  async function deviceToken(): Promise<string | undefined> {
    try {
      entered = await storage.readDevice('dashboardToken');
    } catch (error) {
      if (!entered) throw error;
    }
    return entered?.address === address() ? entered.token : undefined;
  }

  async function tokenSource(): Promise<DashboardReport['token']> {
    return fileToken() ? 'file' : (await deviceToken()) ? 'device' : 'none';
  }

  async function request(signal: AbortSignal): Promise<DashboardRequest> {
    const token = fileToken() ?? (await deviceToken());
    if (!token) {
      throw Object.assign(new Trouble(phrase('staff.dashboard.troubles.noToken')), {
        kind: 'noToken',
      });
    }
    return { address: address(), token, signal };
  }

  const upload = uploadMachine.provide({
    actors: {
      sendBatch: fromPromise(async ({ signal }) => {
        const results = (await storage.readOutbox().catch(storage.logFault)) ?? [];
        if (results.length === 0) return 0;
        const batch = { sentAt: page.date().getTime(), results };
        const receipt = await dashboard.upload(batch, await request(signal));
        for (const { cause } of receipt.refused) {
          const refusal = new Trouble(phrase('cause.dashboard.refusedResult'), { why: cause });
          storage.logFault(refusal.message, refusal.explanation);
        }
        contact = { lastContact: page.date().getTime() };
        // If storage has failed, the check-in must still go, to say so.
        const settled = await storage
          .settleOutbox(results, receipt)
          .then(() => true, storage.logFault);
        return settled ? results.length : 0;
      }),
      checkIn: fromPromise<unknown>(async ({ signal }) => {
        const told = management.status();
        await checkIn(ports, { charts, settings, management, hasStored }, await request(signal));
        contact = { lastContact: page.date().getTime() };
        // Staff are waiting to see what has become of their settings.
        if (!dequal(management.status(), told)) uploadSoon();
      }),
    },
    actions: {
      // Logs a failure when its cause changes, and not at every retry.
      reportFailure(_, { error }) {
        const [trouble, troubleWhy] = [causeOf(error), explain(error)];
        if (trouble !== contact.trouble) storage.logFault(trouble, troubleWhy);
        contact = { ...contact, trouble, troubleKind: kindOf(error), troubleWhy };
      },
    },
  });

  const isInTouch = (): boolean => charts().upload?.getSnapshot().context.failures === 0;

  return {
    upload,

    uploadSoon,

    noteStored() {
      hasStored = true;
      uploadSoon();
    },

    readBoards: async (period) =>
      isInTouch() ? dashboard.readBoards(period, address()).catch(() => undefined) : undefined,

    watch(id, report) {
      let looks = 0;
      const look = (): void => {
        const nth = ++looks;
        storage.outboxStatusOf(id).then((status) => {
          // An answer that was overtaken may be from before the result was signed.
          if (nth < looks) return;
          report(status !== 'queued' ? status : isInTouch() ? 'uploading' : 'waiting');
        }, storage.logFault);
      };
      const watching = charts().upload?.subscribe(look);
      if (watching) look();
      return () => watching?.unsubscribe();
    },

    async storeToken(token) {
      const uploader = charts().upload;
      if (!uploader) return;
      await storage.writeDevice('dashboardToken', { address: address(), token });
      await waitFor(uploader, (snapshot) => !snapshot.hasTag('busy'));
      uploader.send({ type: 'retry' });
      // A long backlog may go on. Its first batch shows that the token works.
      const trying = uploader.getSnapshot();
      await waitFor(uploader, (snapshot) => snapshot !== trying && !snapshot.matches('checkingIn'));
    },

    async report() {
      if (!address()) return undefined;
      const token = await tokenSource().catch(storage.logFault);
      const counts = await storage.countOutbox().catch(storage.logFault);
      const status = management.status();
      const managed = status && { settingsVersion: status.applied };
      return { address: address(), ...(token && { token }), ...managed, ...contact, ...counts };
    },
  };
}

/** Gives an observer of the kiosk, which checks in as soon as a visitor comes or goes, or it closes. */
export function checkInOnChange(
  { page }: Ports,
  charts: RunningCharts,
): (snapshot: KioskSnapshot) => void {
  let told = stateOf(charts().kiosk?.getSnapshot());
  return (snapshot) => {
    if (stateOf(snapshot) === told || !charts().upload) return;
    told = stateOf(snapshot);
    page.afterFrame(() => charts().upload?.send({ type: 'queued' }));
  };
}

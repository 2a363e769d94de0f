/** Everything that a kiosk does with a dashboard. One that has none never loads this. */
import { createActor, fromPromise, waitFor, type InspectionEvent } from 'xstate';
import type { UploadStatus } from '../../../../machines/scores/placing/standing.ts';
import type { Leaderboards, Period } from '../../../../machines/scores/entries.ts';
import { causeOf, type DashboardReport } from '../../../../machines/kiosk/staff/context.ts';
import { uploadMachine } from '../../../../machines/scores/upload/chart.ts';
import { readDevice, writeDevice } from '../storage/device.ts';
import { logFault } from '../storage/faults.ts';
import type { Rankings } from '../storage/ranks.ts';
import { checkIn } from './check-in.ts';
import { createClient } from './client.ts';
import { countOutbox, outboxStatusOf, readBatch, settle } from './outbox.ts';

/** A visitor is waiting, and this kiosk's own scores will do. */
const BOARDS_TIMEOUT_MS = 2000;

export interface LinkOptions {
  address: string;
  /** From the launcher. Without one, the token that staff entered on the device is used. */
  token: string | undefined;
  rankings: Rankings;
  inspect?: (news: InspectionEvent) => void;
}

export interface DashboardLink {
  /** Says that the outbox has something new. */
  nudge: () => void;
  /** Nothing while the dashboard is away. */
  readBoards: (period: Period) => Promise<Leaderboards | undefined>;
  /** Returns a function that stops watching. */
  watch: (id: string, report: (status: UploadStatus) => void) => () => void;
  /** Stores it, and waits until it has been tried. */
  storeToken: (token: string) => Promise<void>;
  report: () => Promise<DashboardReport>;
}

export function linkDashboard({ address, token, rankings, inspect }: LinkOptions): DashboardLink {
  const readToken = async (): Promise<string | undefined> => {
    const entered = token ? undefined : await readDevice('dashboardToken');
    // A token is only ever sent to the dashboard that it was entered for.
    return entered?.address === address ? entered.token : token;
  };
  const client = createClient(address, readToken);
  let lastContact: number | undefined;
  let trouble: string | undefined;

  /** Logs a trouble when it begins, and not at every retry. */
  function noteTrouble(error: unknown): void {
    if (causeOf(error) !== trouble) logFault((trouble = causeOf(error)));
  }

  async function sendBatch(signal: AbortSignal): Promise<number> {
    const results = await readBatch();
    if (results.length === 0) return 0;
    const { refused } = await client.upload({ sentAt: Date.now(), results }, signal);
    for (const { cause } of refused) logFault(`The dashboard refused a result: ${cause}`);
    [lastContact, trouble] = [Date.now(), undefined];
    await settle(results, new Map(refused.map(({ index, cause }) => [index, cause])));
    return results.length;
  }

  const machine = uploadMachine.provide({
    actors: {
      sendBatch: fromPromise(({ signal }) => sendBatch(signal)),
      checkIn: fromPromise(async ({ signal }): Promise<unknown> => {
        await checkIn(client, address, rankings, signal);
        [lastContact, trouble] = [Date.now(), undefined];
        return undefined;
      }),
    },
    actions: { reportFailure: (_, { error }) => noteTrouble(error) },
  });
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const upload = createActor(machine, { input: { seed }, inspect }).start();
  const isFailing = (): boolean => upload.getSnapshot().context.failures > 0;

  return {
    nudge: () => upload.send({ type: 'queued' }),
    readBoards: async (period) =>
      isFailing()
        ? undefined
        : client.readBoards(period, AbortSignal.timeout(BOARDS_TIMEOUT_MS)).catch(() => undefined),
    watch(id, report) {
      const look = (): void => {
        outboxStatusOf(id).then((fate) => {
          report(fate !== 'queued' ? fate : isFailing() ? 'waiting' : 'uploading');
        }, logFault);
      };
      look();
      const watching = upload.subscribe(look);
      return () => watching.unsubscribe();
    },
    async storeToken(entered) {
      await writeDevice('dashboardToken', { address, token: entered });
      const isResting = ({ value }: { value: string }): boolean =>
        value === 'idle' || value === 'backingOff';
      await waitFor(upload, isResting);
      upload.send({ type: 'retry' });
      // A long backlog may go on. Its first batch shows that the token works.
      await new Promise((resolve) => {
        const watching = upload.subscribe(({ value }) => {
          if (value === 'checkingIn') return;
          watching.unsubscribe();
          resolve(undefined);
        });
      });
    },
    report: async () => ({
      address,
      token: token ? 'file' : (await readToken()) ? 'device' : 'none',
      lastContact,
      trouble,
      ...(await countOutbox()),
    }),
  };
}

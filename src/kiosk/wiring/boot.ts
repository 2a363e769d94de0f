/** Starts the whole kiosk on a set of ports. Nothing under `wiring/` touches the browser itself. */
import {
  createActor,
  fromCallback,
  fromPromise,
  waitFor,
  type ActorOptions,
  type ActorRefFrom,
} from 'xstate';
import {
  bootMachine,
  type RunningCharts,
  type Startup,
} from '../../../machines/kiosk/boot/chart.ts';
import type { kioskMachine } from '../../../machines/kiosk/chart.ts';
import type { KioskInput } from '../../../machines/kiosk/context.ts';
import { updatesMachine, type UpdatesEvent } from '../../../machines/kiosk/updates/chart.ts';
import { DAY_MS, retentionMachine } from '../../../machines/retention/chart.ts';
import { notALanguage } from '../../address/parameters.ts';
import type { Exhibit } from '../../exhibit/exhibit.ts';
import type { Ports } from '../ports.ts';
import { checkInOnChange, linkDashboard } from './dashboard.ts';
import { wireKiosk, type Saves } from './kiosk.ts';
import { beatOnClosing, wireHeartbeat } from './launcher.ts';
import { createSettingsLoader, type SettingsLoader } from './settings.ts';
import { linkSpeech } from './speech.ts';

export interface StartOptions extends Pick<ActorOptions<typeof bootMachine>, 'clock' | 'inspect'> {
  input: KioskInput;
  /** Shown in place of the staff screen, where only the settings file could give it a PIN. */
  noPinProblem?: KioskInput['problem'];
}

export interface RunningKiosk {
  boot: ActorRefFrom<typeof bootMachine>;
  kiosk: ActorRefFrom<typeof kioskMachine>;
  exhibit: Exhibit;
  saves: Readonly<Saves>;
  /** Logs the error, and soon reloads the page. */
  crash: (error: unknown) => void;
}

/** Resolves once the settings have been read and the kiosk chart runs. */
export async function startKiosk(ports: Ports, options: StartOptions): Promise<RunningKiosk> {
  const { page, storage, launcher } = ports;
  const charts: RunningCharts = () => boot.getSnapshot().children;
  const saves: Saves = {};
  const settings = createSettingsLoader(ports, options.input.forced?.language);
  const boot = createActor(wireBoot(ports, charts, saves, settings, options), {
    input: { expectsLauncher: launcher.isOwnPage },
    inspect: options.inspect,
    ...(options.clock && { clock: options.clock }),
  }).start();
  const { kiosk } = (await waitFor(boot, (snapshot) => snapshot.hasTag('running'))).children;
  if (!kiosk) throw new Error('The boot chart runs no kiosk.');

  kiosk.subscribe({
    next: (snapshot) => page.keepAwake(!snapshot.hasTag('closed')),
    // The boot chart handles the kiosk's errors. Without this, XState would also throw them.
    error: () => undefined,
  });
  linkSpeech(kiosk);
  kiosk.subscribe({ next: beatOnClosing(ports, charts), error: () => undefined });
  kiosk.subscribe({ next: checkInOnChange(ports, charts), error: () => undefined });
  page.watchErrors((error, kind) => {
    if (kind === 'thrown') kiosk.send({ type: 'fault', error });
    else storage.logFault(error);
  });
  storage.clearBacklog().then(() => charts().upload?.send({ type: 'queued' }), storage.logFault);
  const { exhibit } = settings.current();
  return { boot, kiosk, exhibit, saves, crash: (error) => boot.send({ type: 'crash', error }) };
}

function wireBoot(
  ports: Ports,
  charts: RunningCharts,
  saves: Saves,
  settings: SettingsLoader,
  { input, noPinProblem }: StartOptions,
): typeof bootMachine {
  const dashboard = linkDashboard(ports, charts, settings);
  return bootMachine.provide({
    actors: {
      fetchSettings: fromPromise(({ signal }) => settings.fetch(signal)),
      fetchExhibit: fromPromise(async ({ input: { fetchError }, signal }): Promise<undefined> => {
        await settings.read(fetchError, signal);
      }),
      readSettings: fromPromise(async ({ input: { fetchError }, signal }): Promise<Startup> => {
        const { values, secrets, hasLauncher, language, known } = await settings.read(
          fetchError,
          signal,
        );
        const { language: asked, ...forced } = input.forced ?? {};
        const hasPin = secrets.staffPin !== undefined;
        const problem =
          asked && !language
            ? notALanguage(asked, known)
            : input.staff && hasLauncher && !hasPin
              ? noPinProblem
              : input.problem;
        return {
          kiosk: {
            ...input,
            settings: values,
            forced: { ...forced, ...(language && { language }) },
            hasPin,
            problem,
          },
          hasLauncher,
          hasDashboard: Boolean(values.dashboard),
        };
      }),
      kiosk: wireKiosk(ports, { charts, settings, dashboard, saves }),
      updates: wireUpdates(ports, charts, settings),
      heartbeat: wireHeartbeat(ports, charts, settings),
      upload: dashboard.upload,
      retention: wireRetention(ports, settings),
    },
    actions: {
      logFault: (_, { error }) => ports.storage.logFault(error),
      reload: () => ports.page.reload(),
    },
  });
}

function wireRetention(
  { storage, page }: Ports,
  settings: SettingsLoader,
): typeof retentionMachine {
  return retentionMachine.provide({
    actors: {
      deleteBatch: fromPromise(({ input: { keepDays, place } }) =>
        storage.deleteOld({
          before: page.date().getTime() - keepDays * DAY_MS,
          after: place,
          hasDashboard: Boolean(settings.current().values.dashboard),
        }),
      ),
    },
    actions: { logFault: (_, { error }) => storage.logFault(error) },
  });
}

function wireUpdates(
  { updates, page }: Ports,
  charts: RunningCharts,
  settings: SettingsLoader,
): typeof updatesMachine {
  return updatesMachine.provide({
    actors: {
      checkSettings: fromPromise(({ signal }) => settings.hasChanged(signal)),
      checkVersion: fromPromise(() => updates.checkVersion()),
      watchVersion: fromCallback(({ sendBack }) =>
        updates.watchVersion(() => sendBack({ type: 'update.found' } satisfies UpdatesEvent)),
      ),
      activateVersion: fromPromise<unknown>(() => updates.activateVersion()),
    },
    actions: {
      dropOfflineCopy: () => updates.dropOfflineCopy(),
      tellKiosk: () => charts().kiosk?.send({ type: 'update.ready' }),
      reload: () => page.reload(),
    },
  });
}

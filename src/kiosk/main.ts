/** The kiosk's entry point. */
import { mount } from 'svelte';
import { createActor, type ActorRefFrom } from 'xstate';
import type { kioskMachine } from '../../machines/kiosk/chart.ts';
import { kioskScreen } from '../../machines/kiosk/screen.ts';
import { games } from '../games/index.ts';
import { localise } from '../locales/language.ts';
import { commonMessages } from '../locales/messages.ts';
import { linkDashboard, type DashboardLink } from './adapters/dashboard/dashboard-link.ts';
import { startHeartbeat } from './adapters/launcher.ts';
import { stayOnline, workOffline } from './adapters/offline.ts';
import { suppressBrowserGestures } from './adapters/page.ts';
import { reload } from './adapters/reload.ts';
import { fetchSettings, watchSettings, type VenueSettings } from './adapters/settings-file.ts';
import { logFault } from './adapters/storage/faults.ts';
import { createWakeLock } from './adapters/wake-lock.ts';
import { SETTINGS_FILE, describeProblem } from '../settings/loaded.ts';
import { readAddress, type AddressRequest } from './address.ts';
import App from './screens/App.svelte';
import { kioskInput } from './kiosk-input.ts';
import '../theme/base.css';
import { inspectorContext, type Inspector } from '../actors/inspector.ts';
import { applyTheme } from '../theme/palette.ts';
import { viewClock } from '../actors/view-clock.ts';
import { rankings, wireKiosk } from './wiring.ts';

/** Long enough that a fault at every start does not spin. */
const RELOAD_AFTER_CRASH_MS = 5000;

/** For a fault that leaves nothing to carry on with. */
function crash(error: unknown): void {
  logFault(error);
  setTimeout(reload, RELOAD_AFTER_CRASH_MS);
}

/** Keeps the screen awake, and makes sure that no error goes unlogged or leaves the kiosk stuck. */
function lookAfter(kiosk: ActorRefFrom<typeof kioskMachine>): void {
  const keepAwake = createWakeLock();
  kiosk.subscribe({
    next: (snapshot) => {
      keepAwake(kioskScreen(snapshot) !== 'closed');
    },
    error: crash,
  });
  addEventListener('error', ({ error }: { error: unknown }) => {
    // The browser's harmless complaints about resize loops come with no error.
    if (error) kiosk.send({ type: 'fault', error });
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    logFault(reason);
  });
  if ('storage' in navigator) navigator.storage.persist().catch(logFault);
}

function joinDashboard(
  { values, secrets }: VenueSettings,
  inspect?: Inspector,
): DashboardLink | undefined {
  if (!values.dashboard) return undefined;
  return linkDashboard({
    address: values.dashboard,
    token: secrets.dashboardToken,
    rankings,
    inspect,
  });
}

async function openKiosk(request: AddressRequest): Promise<void> {
  const gameNames = games.map(({ name }) => name);
  const venue = await fetchSettings(gameNames);
  for (const problem of venue.problems)
    console.warn(`${SETTINGS_FILE}: ${describeProblem(problem)}`);

  const hasPin = venue.secrets.staffPin !== undefined;
  const input = { ...kioskInput(request, games), settings: venue.values, hasPin };
  if (request.staff && venue.hasLauncher && !hasPin) {
    input.problem = localise(commonMessages, (say) => say.noStaffPin);
  }

  const isUpdating = (): boolean => kiosk.getSnapshot().matches('updating');
  const onUpdateReady = (): void => {
    kiosk.send({ type: 'update.ready' });
  };
  const inspect =
    request.inspect &&
    (await (await import('../diagram/inspectors.ts')).createInspector(request.inspect));
  const applyUpdate = venue.hasLauncher ? stayOnline() : workOffline(onUpdateReady, isUpdating);
  const link = joinDashboard(venue, inspect);
  const kiosk = createActor(wireKiosk(venue, { applyUpdate, link }), {
    input,
    inspect,
    clock: viewClock,
  });

  lookAfter(kiosk);
  suppressBrowserGestures();
  kiosk.start();
  mount(App, {
    target: document.body,
    props: { kiosk, games, oncrash: crash },
    context: inspectorContext(inspect),
  });

  if (!venue.hasLauncher) {
    watchSettings(venue, gameNames, onUpdateReady);
    return;
  }
  startHeartbeat(
    {
      read: () => {
        const snapshot = kiosk.getSnapshot();
        return snapshot.status === 'active' ? { idle: snapshot.matches('resting') } : undefined;
      },
      onNewBuild: onUpdateReady,
    },
    rankings,
  );
}

async function open(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  if (!parameters.has('charts')) return openKiosk(readAddress(location.search, games));
  const problem = await (await import('../viewer/main.ts')).openViewer(parameters);
  if (problem) await openKiosk(problem);
}

applyTheme(document.documentElement);
open().catch(crash);

/** The kiosk's entry point: wires the real page, storage and speaker into the machines. */
import { mount } from 'svelte';
import { createActor, fromPromise } from 'xstate';
import { kioskMachine } from '../machines/kiosk/chart.ts';
import { games } from './games/index.ts';
import { suppressBrowserGestures, watchPage } from './platform/page.ts';
import { createSpeaker } from './platform/sound.ts';
import { ScoreStore } from './platform/storage.ts';
import { readAddress, type AddressRequest } from './shell/address.ts';
import App from './shell/App.svelte';
import { kioskInput } from './shell/kiosk-input.ts';
import './ui/base.css';
import { inspectorContext } from './ui/inspector.ts';
import { applyTheme } from './ui/palette.ts';

function logFault(error: unknown): void {
  console.error('Gridlight:', error);
}

async function openKiosk(request: AddressRequest): Promise<void> {
  const store = new ScoreStore();
  const speak = createSpeaker();
  const machine = kioskMachine.provide({
    actors: { loadBests: fromPromise(() => store.loadBests()), watchPage },
    actions: {
      playCue: (_, { cue }) => {
        speak(cue);
      },
      storeBest: (_, { game, best }) => void store.storeBest(game, best).catch(logFault),
      storeResult: (_, { game, result }) => void store.storeResult(game, result).catch(logFault),
      logFault: (_, { error }) => {
        logFault(error);
      },
    },
  });

  const inspect =
    request.inspect &&
    (await (await import('./charts/inspectors.ts')).createInspector(request.inspect));
  const kiosk = createActor(machine, { input: kioskInput(request, games), inspect }).start();
  suppressBrowserGestures();
  mount(App, {
    target: document.body,
    props: { kiosk, games },
    context: inspectorContext(inspect),
  });
}

async function open(): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  if (!parameters.has('charts')) return openKiosk(readAddress(location.search, games));
  const problem = await (await import('./viewer.ts')).openViewer(parameters);
  if (problem) await openKiosk(problem);
}

applyTheme(document.documentElement);
void open();

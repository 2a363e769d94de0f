/** The kiosk's entry point: wires the real page, storage and speaker into the machines. */
import { mount } from 'svelte';
import { createActor, fromPromise } from 'xstate';
import { kioskMachine } from '../machines/kiosk/chart.ts';
import { games } from './games/index.ts';
import { suppressBrowserGestures, watchPage } from './platform/page.ts';
import { createSpeaker } from './platform/sound.ts';
import { Storage } from './platform/storage.ts';
import { readAddress } from './shell/address.ts';
import App from './shell/App.svelte';
import './ui/base.css';
import { applyTheme } from './ui/palette.ts';

const storage = new Storage();
const speak = createSpeaker();

function logFault(error: unknown): void {
  console.error('Gridlight:', error);
}

const machine = kioskMachine.provide({
  actors: { loadBests: fromPromise(() => storage.loadBests()), watchPage },
  actions: {
    playCue: (_, { cue }) => {
      speak(cue);
    },
    storeBest: (_, { game, best }) => void storage.storeBest(game, best).catch(logFault),
    storeResult: (_, { game, result }) => void storage.storeResult(game, result).catch(logFault),
    logFault: (_, { error }) => {
      logFault(error);
    },
  },
});

const request = readAddress(location.search, games);
const kiosk = createActor(machine, {
  input: {
    ...request,
    games: Object.fromEntries(games.map((game) => [game.name, game.machine])),
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    language: request.language ?? (navigator.language.startsWith('zh') ? 'zh' : 'en'),
  },
});

applyTheme(document.documentElement);
suppressBrowserGestures();
kiosk.start();
mount(App, { target: document.body, props: { kiosk, games } });

// Gridlight's boot chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.
// - Nobody can click an `always`, so its guard is true on an added event instead: `assume …` in a
//   state that waits, and `enter …` on the parent of one that is left at once. A guard that is
//   true as a fresh machine starts is also true on `xstate.init`.

import { fromCallback, setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

const hasLauncher = ({ event }) => event.type === 'assume hasLauncher';
const hasDashboard = ({ event }) => event.type === 'assume hasDashboard';
const hasAgeLimit = ({ event }) => event.type === 'assume hasAgeLimit';

export const machine = setup({
  delays: {
    fetchTimeout: 4000,
    retryDelay: 500,
    exhibitTimeout: 5000,
    reloadDelay: 5000,
  },
  guards: {
    expectsLauncher: whenClicked('expectsLauncher'),
  },
  actors: {
    fetchSettings: fromCallback(() => {}),
    fetchExhibit: fromCallback(() => {}),
    readSettings: fromCallback(() => {}),
    kiosk: fromCallback(() => {}),
    updates: fromCallback(() => {}),
    heartbeat: fromCallback(() => {}),
    upload: fromCallback(() => {}),
    retention: fromCallback(() => {}),
  },
  actions: {
    logFault: () => {},
    reload: () => {},
    noteFetchError: () => {},
    keepStartup: () => {},
  },
}).createMachine({
  id: 'boot',
  description: 'Reads the settings, runs the kiosk and its helpers, and reloads if they fail.',
  initial: 'fetching',
  states: {
    fetching: {
      description: 'Asks the host for the settings file.',
      invoke: {
        id: 'fetchSettings',
        src: 'fetchSettings',
        onDone: 'gathering',
        onError: [
          { guard: 'expectsLauncher', target: 'retrying' },
          { target: 'gathering', actions: { type: 'noteFetchError' } },
        ],
      },
      after: {
        fetchTimeout: [
          { guard: 'expectsLauncher', target: 'retrying' },
          {
            target: 'gathering',
            actions: { type: 'noteFetchError', params: { error: 'no answer' } },
          },
        ],
      },
    },
    retrying: {
      description: 'A launcher that is slow, as on a cold boot, is not taken for a static host.',
      after: { retryDelay: 'fetching' },
    },
    gathering: {
      description: 'Asks for the exhibit’s files. The kiosk starts without any that are slow.',
      invoke: { id: 'fetchExhibit', src: 'fetchExhibit', onDone: 'reading', onError: 'crashed' },
      after: { exhibitTimeout: 'reading' },
    },
    reading: {
      description: 'The last good values stand in for any that are wrong or did not come.',
      invoke: {
        id: 'readSettings',
        src: 'readSettings',
        onDone: { target: 'running', actions: { type: 'keepStartup' } },
        onError: 'crashed',
      },
    },
    running: {
      type: 'parallel',
      description: 'The kiosk is on the screen.',
      tags: 'running',
      invoke: [
        { id: 'kiosk', src: 'kiosk', onError: 'crashed' },
        { id: 'updates', src: 'updates', onError: 'crashed' },
      ],
      on: { crash: 'crashed' },
      states: {
        host: {
          description: 'Who serves the page.',
          initial: 'static',
          states: {
            static: {
              description: 'A plain web server, which needs no heartbeat.',
              always: { guard: hasLauncher, target: 'launcher' },
              on: { 'assume hasLauncher': { description: 'Added for the simulator.' } },
            },
            launcher: {
              description: 'The launcher hears its heartbeat.',
              invoke: { id: 'heartbeat', src: 'heartbeat', onError: '#boot.crashed' },
            },
          },
        },
        results: {
          description: 'Where results go.',
          initial: 'local',
          states: {
            local: {
              description: 'They stay on this device.',
              always: { guard: hasDashboard, target: 'uploaded' },
              on: { 'assume hasDashboard': { description: 'Added for the simulator.' } },
            },
            uploaded: {
              description: 'They go to the dashboard too.',
              invoke: { id: 'upload', src: 'upload', onError: '#boot.crashed' },
            },
          },
        },
        age: {
          description: 'How long results are kept.',
          initial: 'unlimited',
          states: {
            unlimited: {
              description: 'For ever.',
              always: { guard: hasAgeLimit, target: 'limited' },
              on: { 'assume hasAgeLimit': { description: 'Added for the simulator.' } },
            },
            limited: {
              description: 'Old ones are deleted, at the start and then daily.',
              invoke: { id: 'retention', src: 'retention', onError: '#boot.crashed' },
            },
          },
        },
      },
    },
    crashed: {
      description: 'The heartbeat stops, so a launcher replaces a page that cannot reload.',
      entry: { type: 'logFault' },
      after: { reloadDelay: 'reloading' },
    },
    reloading: { description: 'The page loads again.', entry: 'reload' },
  },
});

// Gridlight's staff chart, written by `npm run charts:export`.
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

const hasPin = ({ event }) =>
  event.type === 'enter arriving if hasPin' || event.type === 'xstate.init';

export const machine = setup({
  delays: {
    coolingTime: 600, // Varies. This is the first that the sample events give.
  },
  guards: {
    isLongEnough: whenClicked('isLongEnough'),
    isSameAgain: whenClicked('isSameAgain'),
    mustWait: whenClicked('mustWait'),
    isToken: whenClicked('isToken'),
  },
  actors: {
    storePin: fromCallback(() => {}),
    recallWait: fromCallback(() => {}),
    checkPin: fromCallback(() => {}),
    readReport: fromCallback(() => {}),
    leaderboard: fromCallback(() => {}),
    refresh: fromCallback(() => {}),
    voices: fromCallback(() => {}),
    storeToken: fromCallback(() => {}),
    exportUsage: fromCallback(() => {}),
    makeBackup: fromCallback(() => {}),
    checkBackup: fromCallback(() => {}),
    restoreBackup: fromCallback(() => {}),
  },
  actions: {
    storeOverrides: () => {},
    playTestSound: () => {},
    keepNewPin: () => {},
    forgetNewPin: () => {},
    keepWait: () => {},
    keepReport: () => {},
    keepBackup: () => {},
    tell: () => {},
    tellWhy: () => {},
    clearNotice: () => {},
    showPage: () => {},
    refreshPage: () => {},
    updateReport: () => {},
    revertSettings: () => {},
    changeSettings: () => {},
  },
}).createMachine({
  id: 'staff',
  description: 'The staff screen, behind a PIN.',
  initial: 'arriving',
  on: {
    close: '.closed',
    'enter arriving if hasPin': { target: '.arriving', description: 'Added for the simulator.' },
    'enter arriving otherwise': { target: '.arriving', description: 'Added for the simulator.' },
  },
  states: {
    arriving: {
      description: 'A device without a PIN gets one first.',
      always: [{ guard: hasPin, target: 'locked' }, { target: 'choosingPin' }],
    },
    choosingPin: {
      description: 'On a static host, the PIN is chosen once on the device.',
      initial: 'first',
      exit: 'forgetNewPin',
      states: {
        first: {
          description: 'Asks for a new PIN.',
          tags: 'newPin',
          on: { 'pin.submit': { guard: 'isLongEnough', target: 'again', actions: 'keepNewPin' } },
        },
        again: {
          description: 'Asks for it again.',
          on: {
            'pin.submit': [
              { guard: 'isSameAgain', target: 'storing' },
              { target: 'first', actions: { type: 'tell', params: { kind: 'pinsDiffer' } } },
            ],
          },
        },
        storing: {
          description: 'Stores it on the device.',
          invoke: {
            id: 'storePin',
            src: 'storePin',
            onDone: '#staff.open',
            onError: { target: 'first', actions: { type: 'tellWhy', params: { kind: 'failed' } } },
          },
        },
      },
    },
    locked: {
      description: 'Asks for the PIN.',
      tags: 'locked',
      initial: 'recalling',
      states: {
        recalling: {
          description: 'Looks up any wait left by a wrong PIN, so that a reload cannot skip it.',
          invoke: {
            id: 'recallWait',
            src: 'recallWait',
            onDone: [
              { guard: 'mustWait', target: 'cooling', actions: { type: 'keepWait' } },
              { target: 'entering' },
            ],
          },
        },
        entering: {
          description: 'The keypad is live.',
          on: {
            'pin.submit': { guard: 'isLongEnough', target: 'checking', actions: 'clearNotice' },
          },
        },
        checking: {
          description: 'Checks the PIN. A wrong try is stored before it is reported.',
          invoke: {
            id: 'checkPin',
            src: 'checkPin',
            onDone: [
              {
                guard: 'mustWait',
                target: 'cooling',
                actions: [{ type: 'keepWait' }, { type: 'tell', params: { kind: 'wrongPin' } }],
              },
              { target: '#staff.open' },
            ],
          },
        },
        cooling: {
          description: 'Wrong tries are slowed down.',
          tags: 'cooling',
          after: { coolingTime: 'entering' },
        },
      },
    },
    open: {
      description: 'Settings, tests, health, data, scores and usage.',
      tags: 'unlocked',
      initial: 'reading',
      on: {
        'settings.failed': {
          actions: ['revertSettings', { type: 'tellWhy', params: { kind: 'failed' } }],
        },
      },
      states: {
        reading: {
          description: 'Gathers what the pages show.',
          invoke: {
            id: 'readReport',
            src: 'readReport',
            onDone: { target: 'showing', actions: { type: 'keepReport' } },
          },
        },
        showing: {
          description: 'One page is on the screen, and is kept up to date.',
          tags: 'ready',
          invoke: [
            { id: 'leaderboard', src: 'leaderboard', input: { canRemove: true } },
            { id: 'refresh', src: 'refresh' },
            { id: 'voices', src: 'voices' },
          ],
          on: {
            'token.submit': { guard: 'isToken', target: 'joining', actions: 'clearNotice' },
            'page.show': { actions: ['showPage', 'refreshPage'] },
            'report.update': { actions: 'updateReport' },
            'settings.change': { actions: ['changeSettings', { type: 'storeOverrides' }] },
            'sound.test': { actions: { type: 'playTestSound' } },
            'usage.export': { target: 'exporting', actions: 'clearNotice' },
            'backup.make': { target: 'backingUp', actions: 'clearNotice' },
            'backup.pick': { target: 'inspecting', actions: 'clearNotice' },
          },
        },
        joining: {
          description: 'Stores the dashboard’s token on the device, and tries it.',
          invoke: {
            id: 'storeToken',
            src: 'storeToken',
            onDone: 'reading',
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        exporting: {
          description: 'Saves every hour’s usage, or a month’s report, to a file.',
          invoke: {
            id: 'exportUsage',
            src: 'exportUsage',
            onDone: { target: 'showing', actions: { type: 'tell' } },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        backingUp: {
          description: 'Saves all data to a file.',
          invoke: {
            id: 'makeBackup',
            src: 'makeBackup',
            onDone: { target: 'showing', actions: { type: 'tell' } },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
        inspecting: {
          description: 'Checks all of a backup before anything changes.',
          invoke: {
            id: 'checkBackup',
            src: 'checkBackup',
            onDone: { target: 'confirming', actions: { type: 'keepBackup' } },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'badBackup' } },
            },
          },
        },
        confirming: {
          description: 'Says what would be replaced.',
          tags: 'dialog',
          on: { 'restore.confirm': 'restoring', 'restore.cancel': 'showing' },
        },
        restoring: {
          description: 'Replaces all data, or none.',
          invoke: {
            id: 'restoreBackup',
            src: 'restoreBackup',
            onDone: { target: 'reading', actions: { type: 'tell', params: { kind: 'restored' } } },
            onError: {
              target: 'showing',
              actions: { type: 'tellWhy', params: { kind: 'failed' } },
            },
          },
        },
      },
    },
    closed: { type: 'final', description: 'Staff have left.' },
  },
});

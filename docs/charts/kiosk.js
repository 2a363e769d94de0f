// Gridlight's kiosk chart, written by `npm run charts:export`.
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

const hasProblem = ({ event }) => event.type === 'enter routing if hasProblem';
const wantsStaff = ({ event }) => event.type === 'enter routing if wantsStaff';
const hasLaunch = ({ event }) => event.type === 'enter routing if hasLaunch';
const isUpdateReady = ({ event }) => event.type === 'assume isUpdateReady';
const hasNoGame = ({ event }) => event.type === 'assume hasNoGame';
const waitsForSpeech = ({ event }) => event.type === 'assume waitsForSpeech';
const isQuiet = ({ event }) => event.type === 'assume isQuiet';

export const machine = setup({
  delays: {
    storageTimeout: 5000,
    updateTimeout: 30000,
    staffHold: 3000,
    idleTime: 90000, // Varies. This is a fresh machine’s.
    warningTime: 20000, // Varies. This is a fresh machine’s.
    quitTimeout: 1000,
    speechTimeout: 120000,
  },
  guards: {
    hasSound: whenClicked('hasSound'),
    skipsMenu: whenClicked('skipsMenu'),
    hasPinButNoMenu: whenClicked('hasPinButNoMenu'),
    isLatestScore: whenClicked('isLatestScore'),
    isOffered: whenClicked('isOffered'),
    hasPin: whenClicked('hasPin'),
    isSoundOn: whenClicked('isSoundOn'),
    showsCharts: whenClicked('showsCharts'),
    hasGame: whenClicked('hasGame'),
    hasNoGame: whenClicked('hasNoGame'),
    mayWaitAgain: whenClicked('mayWaitAgain'),
  },
  actors: {
    usage: fromCallback(() => {}),
    speech: fromCallback(() => {}),
    readStorage: fromCallback(() => {}),
    watchHours: fromCallback(() => {}),
    leaderboard: fromCallback(() => {}),
    invitation: fromCallback(() => {}),
    attract: fromCallback(() => {}),
    placing: fromCallback(() => {}),
    relayReports: fromCallback(() => {}),
    watchPage: fromCallback(() => {}),
    staff: fromCallback(() => {}),
  },
  actions: {
    playCue: () => {},
    storeBest: () => {},
    storeResult: () => {},
    storeSave: () => {},
    countUsage: () => {},
    logFault: () => {},
    applyUpdate: () => {},
    adoptStored: () => {},
    noteUpdate: () => {},
    forgetUpdate: () => {},
    startDemos: () => {},
    stopDemos: () => {},
    pickGame: () => {},
    pickOnlyGame: () => {},
    startGame: () => {},
    stopGame: () => {},
    forgetGame: () => {},
    pauseGame: () => {},
    pauseToAsk: () => {},
    resumeGame: () => {},
    paceGame: () => {},
    noteViewer: () => {},
    recallViewer: () => {},
    forgetViewer: () => {},
    quitGame: () => {},
    noteScore: () => {},
    noteAnswer: () => {},
    placeResult: () => {},
    forgetPlacing: () => {},
    tellUsage: () => {},
    noteTouch: () => {},
    recallVisit: () => {},
    setAccess: () => {},
    toggleSpeech: () => {},
    setSpeechRate: () => {},
    noteSpeaking: () => {},
    recallSpeaking: () => {},
    countSpeechWait: () => {},
    forgetSpeechWaits: () => {},
    setVolume: () => {},
    setLanguage: () => {},
    toggleSound: () => {},
    toggleReach: () => {},
    wakeUp: () => {},
    forgetVisitor: () => {},
  },
}).createMachine({
  id: 'kiosk',
  description: 'Invites a visitor, hosts one game at a time, and resets when they have gone.',
  initial: 'loading',
  invoke: [
    { id: 'usage', src: 'usage' },
    { id: 'speech', src: 'speech' },
  ],
  on: {
    'usage.counted': { actions: { type: 'countUsage' } },
    'update.ready': { actions: 'noteUpdate' },
    'viewer.attached': { actions: 'noteViewer' },
    'viewer.left': { actions: 'forgetViewer' },
    'score.stored': { actions: 'noteAnswer' },
    'score.failed': { actions: 'noteAnswer' },
    fault: { actions: { type: 'logFault' } },
    'enter routing if hasProblem': { target: '.routing', description: 'Added for the simulator.' },
    'enter routing if wantsStaff': { target: '.routing', description: 'Added for the simulator.' },
    'enter routing if hasLaunch': { target: '.routing', description: 'Added for the simulator.' },
    'enter routing otherwise': { target: '.routing', description: 'Added for the simulator.' },
  },
  states: {
    loading: {
      description: 'Reads what is stored. Play goes on without it if storage fails or stalls.',
      invoke: {
        id: 'readStorage',
        src: 'readStorage',
        onDone: { target: 'routing', actions: [{ type: 'adoptStored' }, 'recallVisit'] },
        onError: { target: 'routing', actions: { type: 'logFault' } },
      },
      after: {
        storageTimeout: {
          target: 'routing',
          actions: { type: 'logFault', params: { error: 'Storage did not answer in time.' } },
        },
      },
      on: { 'storage.filled': { target: 'loading', reenter: true } },
    },
    routing: {
      description: 'Goes where the address asks, or back into an unfinished game.',
      always: [
        { guard: hasProblem, target: 'visit.screen.problem' },
        { guard: wantsStaff, target: 'visit.screen.staff' },
        { guard: hasLaunch, target: 'visit.screen.game' },
        { target: 'resting' },
      ],
    },
    resting: {
      description: 'Nobody is here.',
      tags: 'idle',
      initial: 'attract',
      invoke: { id: 'watchHours', src: 'watchHours' },
      always: { guard: isUpdateReady, target: 'updating' },
      on: {
        wake: { target: 'visit', actions: 'noteTouch' },
        'access.open': { target: 'visit.access.open', actions: 'noteTouch' },
        'speech.toggle': {
          guard: 'hasSound',
          target: 'visit',
          actions: ['noteTouch', 'toggleSpeech'],
        },
        'reach.toggle': { actions: ['toggleReach', 'wakeUp'] },
        'storage.filled': { target: 'loading', description: 'A visit ends in a new read anyway.' },
        'assume isUpdateReady': { description: 'Added for the simulator.' },
      },
      states: {
        attract: {
          description: 'The games play themselves, in silence, over today’s best scores.',
          tags: 'attract',
          initial: 'playing',
          invoke: [
            { id: 'todaysBest', src: 'leaderboard', input: { period: 'today' } },
            { id: 'invitation', src: 'invitation' },
          ],
          entry: 'startDemos',
          exit: 'stopDemos',
          on: {
            'venue.closed': 'closed',
            wake: {
              guard: 'skipsMenu',
              target: '#kiosk.visit.screen.game',
              actions: ['noteTouch', 'pickOnlyGame'],
            },
          },
          states: {
            playing: {
              description: 'The attract chart moves the bots.',
              invoke: { id: 'attract', src: 'attract' },
              on: { 'logo.press': { guard: 'hasPinButNoMenu', target: 'holding' } },
            },
            holding: {
              description: 'A finger is on the logo, in place of the skipped menu’s.',
              after: { staffHold: '#kiosk.visit.screen.staff' },
              on: { 'logo.release': 'playing' },
            },
          },
        },
        closed: {
          description: 'The screen is black.',
          tags: 'closed',
          on: { 'venue.open': 'attract' },
        },
      },
    },
    updating: {
      description: 'The page reloads into a new version.',
      entry: ['forgetUpdate', 'applyUpdate'],
      after: { updateTimeout: 'resting' },
    },
    visit: {
      type: 'parallel',
      description: 'Somebody is here.',
      tags: 'visit',
      exit: [{ type: 'tellUsage' }, 'forgetVisitor'],
      invoke: { id: 'placing', src: 'placing' },
      on: {
        'result.stored': { guard: 'isLatestScore', actions: 'placeResult' },
        'language.set': { actions: 'setLanguage' },
        'sound.toggle': { actions: 'toggleSound' },
        'speech.rate': { actions: 'setSpeechRate' },
        'reach.toggle': { actions: 'toggleReach' },
      },
      states: {
        screen: {
          description: 'What they see.',
          initial: 'menu',
          on: {
            activity: { actions: 'noteTouch' },
            'speech.toggle': { guard: 'hasSound', actions: ['toggleSpeech', 'paceGame'] },
            'speech.started': { actions: 'noteSpeaking' },
            'speech.ended': { actions: 'noteSpeaking' },
          },
          states: {
            menu: {
              description: 'Offers the games.',
              tags: 'menu',
              initial: 'waiting',
              on: {
                'game.pick': {
                  guard: 'isOffered',
                  target: 'game',
                  actions: ['noteTouch', 'pickGame', 'forgetPlacing'],
                },
                'scores.open': 'scores',
              },
              states: {
                waiting: {
                  description: 'Waits for a choice.',
                  on: { 'logo.press': { guard: 'hasPin', target: 'holding' } },
                },
                holding: {
                  description: 'A finger is on the logo.',
                  after: { staffHold: '#kiosk.visit.screen.staff' },
                  on: { 'logo.release': 'waiting' },
                },
              },
            },
            game: {
              description: 'A game runs as a child actor.',
              tags: 'game',
              initial: 'plain',
              entry: [
                { type: 'storeSave' },
                'startGame',
                'recallViewer',
                'recallSpeaking',
                { type: 'tellUsage' },
              ],
              exit: [
                'stopGame',
                { type: 'storeSave' },
                { type: 'tellUsage', params: { type: 'game.close' } },
                'forgetGame',
              ],
              invoke: [
                { id: 'relayReports', src: 'relayReports' },
                { id: 'watchPage', src: 'watchPage' },
              ],
              on: {
                start: { actions: { type: 'tellUsage', params: { type: 'game.start' } } },
                finish: { actions: { type: 'tellUsage' } },
                cue: { guard: 'isSoundOn', actions: { type: 'playCue' } },
                best: { actions: ['noteScore', { type: 'storeBest' }] },
                result: {
                  actions: [
                    'noteScore',
                    'forgetPlacing',
                    { type: 'storeResult' },
                    { type: 'tellUsage' },
                  ],
                },
                save: { actions: { type: 'storeSave' } },
                'page.hidden': {
                  actions: ['pauseGame', { type: 'tellUsage', params: { type: 'page.hidden' } }],
                },
                menu: {
                  actions: ['noteTouch', 'quitGame'],
                  description: 'The game reports, then ends itself.',
                },
                'xstate.done.actor.game': 'menu',
                'xstate.error.actor.game': { target: 'menu', actions: { type: 'logFault' } },
                fault: { target: 'menu', actions: { type: 'logFault' } },
              },
              states: {
                plain: {
                  description: 'The game has the screen to itself.',
                  on: { 'chart.toggle': { guard: 'showsCharts', target: 'explained' } },
                },
                explained: {
                  description: 'The game’s live chart shows beside it.',
                  tags: 'explained',
                  on: { 'chart.toggle': 'plain' },
                },
              },
            },
            scores: {
              description: 'Shows the top scores.',
              tags: 'scores',
              invoke: { id: 'leaderboard', src: 'leaderboard', input: { period: 'today' } },
              on: { menu: 'menu' },
            },
            problem: {
              description: 'Says what is wrong with the address.',
              tags: 'problem',
              on: { menu: 'menu' },
            },
            staff: {
              description: 'The staff chart runs. What it changed is read back afterwards.',
              tags: 'staff',
              entry: { type: 'tellUsage', params: { type: 'staff' } },
              invoke: {
                id: 'staff',
                src: 'staff',
                onDone: '#kiosk.loading',
                onError: { target: '#kiosk.loading', actions: { type: 'logFault' } },
              },
            },
          },
        },
        question: {
          description: 'What the kiosk is asking them, over their screen.',
          initial: 'none',
          states: {
            none: {
              description: 'Nothing is asked.',
              on: {
                'menu.ask': { guard: 'hasGame', target: 'leave', actions: 'pauseToAsk' },
                'languages.open': { target: 'language', actions: 'pauseGame' },
              },
            },
            leave: {
              description: 'Whether to leave their game. To say yes, they send menu.',
              tags: 'askingToLeave',
              always: { guard: hasNoGame, target: 'none' },
              on: {
                'menu.cancel': { target: 'none', actions: 'resumeGame' },
                'assume hasNoGame': { description: 'Added for the simulator.' },
              },
            },
            language: {
              description: 'Offers three or more languages, under their own names.',
              tags: 'pickingLanguage',
              on: {
                'language.set': { target: 'none', actions: 'setLanguage' },
                'languages.close': 'none',
              },
            },
          },
        },
        access: {
          description: 'The options for large text, contrast, motion, pace, hand and volume.',
          initial: 'closed',
          states: {
            closed: {
              description: 'One button opens them.',
              on: { 'access.open': { target: 'open', actions: 'pauseGame' } },
            },
            open: {
              description: 'They cover the screen. A change applies at once.',
              tags: 'accessOpen',
              on: {
                'access.set': { actions: ['setAccess', 'paceGame'] },
                'volume.set': { actions: ['setVolume', { type: 'playCue' }] },
                'access.close': 'closed',
              },
            },
          },
        },
        presence: {
          description: 'Whether they are still there.',
          initial: 'present',
          states: {
            present: {
              description: 'Each new touch or key starts the wait again, as does a change of pace.',
              initial: 'active',
              entry: 'forgetSpeechWaits',
              on: {
                activity: { target: '.active', actions: 'forgetSpeechWaits' },
                'access.set': '.active',
                'speech.toggle': '.active',
              },
              states: {
                active: {
                  description: 'Has touched lately.',
                  always: { guard: waitsForSpeech, target: 'listening' },
                  after: {
                    idleTime: [
                      { guard: 'hasNoGame', target: '#kiosk.visit.presence.warning' },
                      { target: 'thinking' },
                    ],
                  },
                  on: { 'assume waitsForSpeech': { description: 'Added for the simulator.' } },
                },
                listening: {
                  description: 'The wait starts once the kiosk has stopped speaking.',
                  entry: 'countSpeechWait',
                  after: { speechTimeout: 'active' },
                  always: { guard: isQuiet, target: 'active' },
                  on: { 'assume isQuiet': { description: 'Added for the simulator.' } },
                },
                thinking: {
                  description: 'A game allows as long again.',
                  after: { idleTime: '#kiosk.visit.presence.warning' },
                },
              },
            },
            warning: {
              description: 'Asks whether anyone is there.',
              tags: 'warning',
              on: {
                wake: 'present',
                'speech.ended': {
                  guard: 'mayWaitAgain',
                  target: 'warning',
                  reenter: true,
                  actions: 'countSpeechWait',
                  description: 'Its time starts again once it has been said.',
                },
              },
              after: { warningTime: 'leaving' },
            },
            leaving: {
              description: 'A game gets to report before the reset.',
              entry: 'quitGame',
              always: { guard: hasNoGame, target: '#kiosk.loading' },
              after: { quitTimeout: '#kiosk.loading' },
              on: { 'assume hasNoGame': { description: 'Added for the simulator.' } },
            },
          },
        },
      },
    },
  },
});

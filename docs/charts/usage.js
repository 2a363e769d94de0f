// Gridlight's usage chart, written by `npm run charts:export`.
// Paste all of it into the Code tab of Stately Sketch, press Update, then Simulate.
//
// It has every state and transition of the real machine, but none of its data or effects:
// - There is no context, and actions do nothing. An invoked actor runs until you click an outcome.
// - A guard is true only when you click its transition, so a delay that runs out takes the
//   unguarded branch, if there is one.

import { setup } from 'xstate';

const whenClicked =
  (name) =>
  ({ event }) =>
    event['@xstate.guard'] === name;

export const machine = setup({
  delays: {
    countInterval: 15000, // Varies. This is a fresh machine’s.
    returnTime: 108000, // Varies. This is the first that the sample events give.
  },
  guards: {
    mayReturn: whenClicked('mayReturn'),
  },
  actions: {
    storeVisit: () => {},
    countDetails: () => {},
    count: () => {},
    recallVisit: () => {},
    noteTouch: () => {},
    openGame: () => {},
    noteStart: () => {},
    noteResult: () => {},
    noteCounted: () => {},
    closeGame: () => {},
    forgetVisit: () => {},
  },
}).createMachine({
  id: 'usage',
  description: 'Counts visitors, their games and their time at play.',
  initial: 'untouched',
  on: { staff: '.staff', leave: '.ending' },
  states: {
    untouched: {
      description: 'Nothing counts before a touch, not even a game that the address has opened.',
      initial: 'loaded',
      on: {
        touch: { target: 'visit', actions: 'noteTouch' },
        'game.open': { target: '.waiting', actions: { type: 'openGame' } },
        'game.start': { actions: 'noteStart' },
        'game.close': { actions: 'closeGame' },
      },
      states: {
        loaded: {
          description: 'The page is new, and may have cut a visit short.',
          on: {
            recall: [
              { guard: 'mayReturn', target: 'interrupted', actions: { type: 'recallVisit' } },
              { target: '#usage.ending', actions: { type: 'recallVisit' } },
            ],
          },
        },
        interrupted: {
          description: 'A touch now is from the visitor who was here before the reload.',
          after: { returnTime: '#usage.ending' },
        },
        waiting: { description: 'Waits for a touch.' },
      },
    },
    visit: {
      description: 'Somebody is here. They count once they open a game, or else when they go.',
      initial: 'counting',
      on: {
        'game.open': { target: '.counting', actions: { type: 'openGame' } },
        'game.start': { target: '.counting', actions: 'noteStart' },
        'game.result': { target: '.counting', actions: 'noteResult' },
        'game.close': {
          target: '.counting',
          actions: [{ type: 'count' }, 'noteCounted', 'closeGame'],
        },
      },
      states: {
        counting: {
          description: 'Adds the games begun, and the play up to the last touch.',
          entry: [
            { type: 'count' },
            { type: 'countDetails' },
            'noteCounted',
            { type: 'storeVisit' },
          ],
          always: 'counted',
        },
        counted: {
          description: 'Nothing has been touched since.',
          on: { touch: { target: 'touched', actions: 'noteTouch' } },
        },
        touched: {
          description: 'Gathers touches. A page that hides may be about to reload.',
          after: { countInterval: 'counting' },
          on: { touch: { actions: 'noteTouch' }, 'page.hidden': 'counting' },
        },
      },
    },
    staff: {
      description: 'Whoever opens the staff screen is no visitor.',
      entry: ['forgetVisit', { type: 'storeVisit', params: { visit: null } }],
    },
    ending: {
      description:
        'Counts how long they stayed and in which language, and a visitor who opened no game.',
      entry: [
        { type: 'count' },
        { type: 'countDetails' },
        'forgetVisit',
        { type: 'storeVisit', params: { visit: null } },
      ],
      always: 'untouched.waiting',
    },
  },
});

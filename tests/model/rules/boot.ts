/** The page's start and its recovery, as docs/running.md tells them. */
import { unknownStep } from './unknown.ts';

const DELAYS = { fetching: 4000, retrying: 500, crashed: 5000 };
const RUNNING = { fetching: ['fetchSettings'], reading: ['readSettings'] };

export const rules = {
  effects: ['logFault', 'reload'],
  situation: ({ context }) => context.fetchError,
  observe: (snapshot) => ({
    running: Object.keys(snapshot.children).sort(),
    isOnScreen: snapshot.hasTag('running'),
    fetchError: snapshot.context.fetchError,
  }),

  start({ expectsLauncher }) {
    let [phase, helpers, fetchError] = ['fetching', [], null];
    const go = (next) => ([phase, player.dueIn] = [next, DELAYS[next] ?? null]);
    const miss = (why) => (expectsLauncher ? go('retrying') : ((fetchError = why), go('reading')));
    const run = (...extra) => ((helpers = ['kiosk', 'updates', ...extra].sort()), go('running'));
    const crash = ({ error }) => (player.says.push({ type: 'logFault', error }), go('crashed'));

    const steps = {
      'the fetch succeeds': () => go('reading'),
      'the fetch fails': ({ error }) => miss(error),
      'a static host': () => run(),
      'a launcher': () => run('heartbeat'),
      'a dashboard': () => run('upload'),
      'the page crashes': (event) => phase === 'running' && crash(event),
      'reading fails': crash,
      'kiosk fails': crash,
      'updates fails': crash,
      'heartbeat fails': crash,
      'upload fails': crash,
    };
    const timeUps = {
      fetching: () => miss('no answer'),
      retrying: () => go('fetching'),
      crashed: () => (player.says.push({ type: 'reload' }), go('reloading')),
    };
    const player = {
      says: [],
      dueIn: DELAYS.fetching,
      view: () => ({
        running: phase === 'running' ? helpers : (RUNNING[phase] ?? []),
        isOnScreen: phase === 'running',
        fetchError,
      }),
      hear: (name, event) => (steps[name] ?? unknownStep(name))(event),
      timeUp: () => timeUps[phase](),
    };
    return player;
  },
};

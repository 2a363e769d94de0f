/** The page's start and its recovery, as docs/running.md tells them. */

const DELAYS = { fetching: 4000, retrying: 500, gathering: 5000, crashed: 5000 };
const RUNNING = {
  fetching: ['fetchSettings'],
  gathering: ['fetchExhibit'],
  reading: ['readSettings'],
};

export const rules = {
  effects: ['logFault', 'reload'],
  observe: (snapshot) => ({
    running: Object.keys(snapshot.children).sort(),
    isOnScreen: snapshot.hasTag('running'),
    fetchError: snapshot.context.fetchError,
  }),

  start({ expectsLauncher }, { says, wait }) {
    let [phase, helpers, fetchError] = ['fetching', [], null];
    const go = (next) => wait(DELAYS[(phase = next)]);
    const miss = (why) =>
      expectsLauncher ? go('retrying') : ((fetchError = why), go('gathering'));
    const run = (...extra) => ((helpers = ['kiosk', 'updates', ...extra].sort()), go('running'));
    const crash = ({ error }) => (says.push({ type: 'logFault', error }), go('crashed'));

    const steps = {
      'the fetch succeeds': () => go('gathering'),
      'gathering succeeds': () => go('reading'),
      'gathering fails': crash,
      'the fetch fails': ({ error }) => miss(error),
      'a static host': () => run(),
      'a launcher': () => run('heartbeat'),
      'a dashboard': () => run('upload'),
      'an age limit': () => run('retention'),
      'the page crashes': (event) => phase === 'running' && crash(event),
      'reading fails': crash,
      'kiosk fails': crash,
      'updates fails': crash,
      'heartbeat fails': crash,
      'upload fails': crash,
      'retention fails': crash,
    };
    const timeUps = {
      fetching: () => miss('no answer'),
      gathering: () => go('reading'),
      retrying: () => go('fetching'),
      crashed: () => (says.push({ type: 'reload' }), go('reloading')),
    };
    wait(DELAYS.fetching);
    return {
      view: () => ({
        running: phase === 'running' ? helpers : (RUNNING[phase] ?? []),
        isOnScreen: phase === 'running',
        fetchError,
      }),
      steps,
      timeUp: () => timeUps[phase](),
    };
  },
};

/** A change on the dashboard's staff page, as docs/desk.md tells it. */
export const rules = {
  effects: ['refresh'],

  observe: ({ tags, context }) => ({
    shows: [...tags].sort().join(),
    errand: context.errand,
    error: context.error,
    token: context.secret?.(),
  }),

  start(_, { says, wait }) {
    const nothing = { shows: '', errand: null, error: null, token: undefined };
    let seen = nothing;
    const show = (shows, news = {}) => {
      seen = { ...seen, shows, ...news };
      wait(shows === 'done' ? 4000 : null);
    };
    const answer = (shows, news) => (says.push({ type: 'refresh' }), show(shows, news));
    const isFree = () => ['', 'done', 'failed'].includes(seen.shows);

    const steps = {
      ask: ({ errand }) => isFree() && show('asking', { errand, error: null }),
      send({ errand }) {
        if (isFree()) show('busy', { errand, error: null });
        else if (seen.shows === 'asking') show('asking,busy', { errand, error: null });
      },
      close: () => !seen.shows.includes('busy') && show('', nothing),
      'the change succeeds': () => answer('done'),
      'the change fails': ({ error }) => answer('failed', { error }),
      'the answer succeeds': () => answer('done'),
      'the answer fails': ({ error }) => answer('asking', { error }),
      'a token is issued': ({ output }) => answer('revealing', { token: output() }),
    };
    return { view: () => seen, steps, timeUp: () => show('', nothing) };
  },
};

/** The deletion of old results, as docs/stored-data.md tells it. */
export const rules = {
  effects: ['logFault'],

  observe: ({ children, context }) => ({
    isDeleting: 'deleteBatch' in children,
    keepDays: context.keepDays,
    place: context.place,
  }),

  start({ keepDays, restMs }, { says, wait }) {
    const seen = { isDeleting: false, keepDays, place: null };
    let isHalfWay = false;
    const sweep = (place) => {
      Object.assign(seen, { isDeleting: seen.keepDays !== null, place });
      wait(null);
    };
    const stop = (ms, hasMore = false) => {
      [seen.isDeleting, isHalfWay] = [false, hasMore];
      wait(ms);
    };
    const steps = {
      'limit.set'(event) {
        if (event.keepDays === seen.keepDays) return;
        seen.keepDays = event.keepDays;
        sweep(null);
      },
      'more is left': ({ output }) => ((seen.place = output), stop(50, true)),
      'the last batch succeeds': () => stop(restMs),
      'the last batch fails': ({ error }) => (
        says.push({ type: 'logFault', error }),
        stop(600_000)
      ),
    };
    sweep(null);
    return { view: () => seen, steps, timeUp: () => sweep(isHalfWay ? seen.place : null) };
  },
};

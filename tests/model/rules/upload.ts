/** Uploading, as docs/dashboard.md tells it. tests/machines holds the waits to their bounds. */
import { backOffMs } from '../../../machines/scores/upload/timing.ts';
import { unknownStep } from './unknown.ts';

export const rules = {
  situation: ({ context }) => [Math.min(context.failures, 3), context.askedWaitMs, context.hasNews],

  observe: ({ value, context, tags }) => ({
    doing: value,
    failures: context.failures,
    isBusy: tags.has('busy'),
  }),

  start({ seed }) {
    const seen = { doing: 'sending', failures: 0 };
    let hasNews = false;
    const is = (...doings) => doings.includes(seen.doing);
    const go = (doing, ms = 20_000) => ([seen.doing, player.dueIn, hasNews] = [doing, ms, false]);
    const fail = (askedMs = 0) =>
      go('backingOff', Math.max(backOffMs(++seen.failures, seed), askedMs));

    const steps = {
      queued: () => (is('sending') ? (hasNews = true) : is('checkingIn', 'idle') && go('sending')),
      retry: () => is('idle', 'backingOff') && go('sending'),
      'a batch succeeds': () => ((seen.failures = 0), go('sending')),
      'the outbox is empty': () => go(hasNews ? 'sending' : 'checkingIn'),
      'the check-in succeeds': () => ((seen.failures = 0), go('idle', 60_000)),
      'a batch fails': () => fail(),
      'the check-in fails': () => fail(),
      'the dashboard asks for 90 s': () => fail(90_000),
    };
    const player = {
      says: [],
      dueIn: 20_000,
      view: () => ({ ...seen, isBusy: is('sending', 'checkingIn') }),
      hear: (name, event) => (steps[name] ?? unknownStep(name))(event),
      timeUp: () => (is('idle', 'backingOff') ? go('sending') : fail()),
    };
    return player;
  },
};

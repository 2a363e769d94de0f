import { defineSamples, outcomesOf, type SampleEvents, type Samples } from '../../samples.ts';
import { bootMachine, type Startup } from './chart.ts';

const error = 'a sample fault';

function read(hasLauncher: boolean, hasDashboard: boolean, kiosk = {}): SampleEvents[string] {
  const output: Startup = { kiosk, hasLauncher, hasDashboard };
  return { type: 'xstate.done.actor.readSettings', output };
}

export const bootSamples: Samples = defineSamples({
  machine: bootMachine,
  scenarios: {
    'opened by a person': { expectsLauncher: false },
    'opened by the launcher': { expectsLauncher: true },
  },
  events: ({ children }) => {
    const { fetchSettings, fetchExhibit, readSettings, ...running }: Record<string, unknown> =
      children;
    const failures = Object.keys(running).map((id): [string, SampleEvents[string]] => [
      `${id} fails`,
      { type: `xstate.error.actor.${id}`, error },
    ]);
    return {
      'the page crashes': { type: 'crash', error },
      ...(fetchSettings !== undefined && outcomesOf('fetchSettings', 'the fetch', () => undefined)),
      ...(fetchExhibit !== undefined && outcomesOf('fetchExhibit', 'gathering', () => undefined)),
      ...(readSettings !== undefined && {
        'a static host': read(false, false),
        'a launcher': read(true, false),
        'a dashboard': read(false, true),
        'an age limit': read(false, false, { settings: { keepDays: 30 } }),
        'reading fails': { type: 'xstate.error.actor.readSettings', error },
      }),
      ...Object.fromEntries(failures),
    };
  },
  situation: ({ context }) => context.fetchError,
});

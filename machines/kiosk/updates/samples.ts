import {
  defineSamples,
  outcomesOf,
  plainEvents,
  type SampleEvents,
  type Samples,
} from '../../samples.ts';
import { updatesMachine } from './chart.ts';

function check(id: string): SampleEvents {
  return {
    'something is new': { type: `xstate.done.actor.${id}`, output: true },
    'nothing is new': { type: `xstate.done.actor.${id}`, output: false },
    'the host is away': { type: `xstate.error.actor.${id}`, error: 'a sample fault' },
  };
}

export const updatesSamples: Samples = defineSamples({
  machine: updatesMachine,
  scenarios: { 'static host': { hasLauncher: false }, launcher: { hasLauncher: true } },
  events: ({ children }) => ({
    ...plainEvents('update.found', 'apply'),
    ...(children.checkSettings && check('checkSettings')),
    ...(children.checkVersion && check('checkVersion')),
    ...(children.activateVersion && outcomesOf('activateVersion', 'activating', () => undefined)),
  }),
});

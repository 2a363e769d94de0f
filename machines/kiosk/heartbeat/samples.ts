import { defineSamples, outcomesOf, type Samples } from '../../samples.ts';
import { heartbeatMachine } from './chart.ts';

export const heartbeatSamples: Samples = defineSamples({
  machine: heartbeatMachine,
  scenarios: { launcher: {} },
  events: ({ children }) => ({
    'the launcher replies': { type: 'reply', build: 'first', wantsBackup: false },
    'it has a new build': { type: 'reply', build: 'second', wantsBackup: false },
    'it wants a backup': { type: 'reply', build: 'first', wantsBackup: true },
    ...(children.repair && outcomesOf('repair', 'the repair', () => false)),
    ...(children.makeBackup && outcomesOf('makeBackup', 'the backup', () => 'a sample backup')),
    ...(children.check && {
      ...outcomesOf('check', 'the check', () => false),
      'the check mends something': { type: 'xstate.done.actor.check', output: true },
    }),
    ...(children.sendBackup && outcomesOf('sendBackup', 'sending', () => undefined)),
  }),
});

/** The heartbeat and its backups, as docs/launcher.md tells them. */
import { unknownStep } from './unknown.ts';

export const rules = {
  effects: ['sendBeat', 'reportUpdate', 'logFault'],
  situation: ({ context }) => context.build,
  observe: ({ children, context }) => ({ job: Object.keys(children)[0], backup: context.backup }),

  start() {
    const seen = { job: undefined, backup: null };
    let firstBuild;
    const rest = () => Object.assign(seen, { job: undefined, backup: null });
    const fail = ({ error }) => (player.says.push({ type: 'logFault', error }), rest());
    const reply = ({ build, wantsBackup }) => {
      if ((firstBuild ??= build) !== build) player.says.push({ type: 'reportUpdate' });
      if (wantsBackup) seen.job ??= 'repair';
    };

    const steps = {
      'the launcher replies': reply,
      'it has a new build': reply,
      'it wants a backup': reply,
      'the repair succeeds': () => (seen.job = 'makeBackup'),
      'the backup succeeds': ({ output }) => Object.assign(seen, { job: 'check', backup: output }),
      'the check succeeds': () => (seen.job = 'sendBackup'),
      'the check mends something': () => (seen.job = 'makeBackup'),
      'sending succeeds': rest,
      'the repair fails': fail,
      'the backup fails': fail,
      'the check fails': fail,
      'sending fails': fail,
    };
    const player = {
      says: [{ type: 'sendBeat' }],
      dueIn: 2000,
      view: () => ({ ...seen }),
      hear: (name, event) => (steps[name] ?? unknownStep(name))(event),
      timeUp() {
        player.says.push({ type: 'sendBeat' });
        player.dueIn = 2000;
      },
    };
    return player;
  },
};

/** Updates, as docs/running.md tells them. */
import { unknownStep } from './unknown.ts';

const CHECK_MS = 15 * 60_000;

export const rules = {
  effects: ['dropOfflineCopy', 'tellKiosk', 'reload'],
  situation: () => null,
  observe: ({ children }) => ({ running: Object.keys(children).sort() }),

  start({ hasLauncher }) {
    let [phase, job] = ['watching', hasLauncher ? undefined : 'checkVersion'];
    const say = (type) => player.says.push({ type });
    const go = (next, ms, nextJob) => ([phase, player.dueIn, job] = [next, ms, nextJob]);
    const found = () => phase === 'watching' && (say('tellKiosk'), go('ready', null));
    const nextCheck = () => (job = job === 'checkSettings' ? 'checkVersion' : undefined);
    const reload = () => ((job = undefined), say('reload'));

    const steps = {
      'update.found': found,
      'something is new': found,
      'nothing is new': nextCheck,
      'the host is away': nextCheck,
      apply: () => phase === 'ready' && go('applying', 25_000, 'activateVersion'),
      'activating succeeds': reload,
      'activating fails': reload,
    };
    const player = {
      says: hasLauncher ? [{ type: 'dropOfflineCopy' }] : [],
      dueIn: CHECK_MS,
      view: () => ({ running: [job, phase === 'watching' && 'watchVersion'].filter(Boolean) }),
      hear: (name, event) => (steps[name] ?? unknownStep(name))(event),
      timeUp() {
        if (phase === 'applying') go('watching', CHECK_MS);
        else if (!hasLauncher) go('watching', CHECK_MS, 'checkSettings');
      },
    };
    return player;
  },
};

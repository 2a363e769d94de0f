/** What a visitor and the host should get from the kiosk. */
import { kioskScreen } from '../../../machines/kiosk/chart.ts';
import { unknownStep } from './unknown.ts';

export const rules = {
  effects: ['playCue', 'storeBest', 'storeResult', 'logFault'],

  situation: ({ context }) => [context.language, context.muted, context.bests, context.launch],

  observe: (snapshot) => ({
    screen: kioskScreen(snapshot),
    explained: snapshot.matches({ game: 'explained' }),
    gameIsRunning: snapshot.children.game !== undefined,
    gamesStarted: snapshot.context.gamesStarted,
    hasProblem: snapshot.context.problem !== null,
    language: snapshot.context.language,
    muted: snapshot.context.muted,
    bests: snapshot.context.bests,
  }),

  start({ launch, problem, showCharts = true }) {
    const seen = {
      gamesStarted: 0,
      hasProblem: Boolean(problem),
      language: 'en',
      muted: false,
      bests: {},
    };

    const show = (screen) => {
      Object.assign(seen, { screen, explained: false, gameIsRunning: screen === 'game' });
      if (screen === 'game') seen.gamesStarted++;
      player.dueIn = screen === 'loading' ? 2000 : null;
    };
    const followAddress = () => show(problem ? 'problem' : launch ? 'game' : 'menu');
    const isOn = (screen) => seen.screen === screen;
    const say = (event) => player.says.push(event);

    const steps = {
      'storage answers'({ output }) {
        seen.bests = output;
        followAddress();
      },
      'storage fails'({ error }) {
        say({ type: 'logFault', error });
        followAddress();
      },
      'pick a game': () => isOn('menu') && show('game'),
      'pick an unknown game'() {},
      'switch to Chinese': () => (seen.language = 'zh'),
      'switch to English': () => (seen.language = 'en'),
      'sound.toggle': () => (seen.muted = !seen.muted),
      'chart.toggle': () => isOn('game') && showCharts && (seen.explained = !seen.explained),
      'page.hidden': () => isOn('game') && say({ to: 'game', type: 'pause' }),
      menu() {
        if (isOn('game')) say({ to: 'game', type: 'quit' });
        if (!isOn('problem')) return;
        seen.hasProblem = false;
        show('menu');
      },
      'the game gives a cue': ({ cue }) => !seen.muted && say({ type: 'playCue', cue }),
      'the game sets a best'({ best }) {
        seen.bests = { sample: { ...seen.bests.sample, [best.category]: best.score } };
        say({ type: 'storeBest', game: 'sample', best });
      },
      'the game has a result': ({ result }) => say({ type: 'storeResult', game: 'sample', result }),
      'the game ends': () => show('menu'),
      'the game fails'({ error }) {
        say({ type: 'logFault', error });
        show('menu');
      },
    };

    const player = {
      says: [],
      dueIn: null,
      view: () => ({ ...seen }),
      hear: (name, event) => (steps[name] ?? unknownStep(name))(event),
      timeUp: followAddress,
    };
    show('loading');
    return player;
  },
};

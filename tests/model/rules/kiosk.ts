/** A visit, as docs/running.md tells it. */
import { isLow, languageOf } from '../../../machines/kiosk/context.ts';
import { kioskScreen, scoreStatus } from '../../../machines/kiosk/chart.ts';

export const rules = {
  effects: [
    'playCue',
    'storeBest',
    'storeResult',
    'storeSave',
    'countUsage',
    'logFault',
    'applyUpdate',
  ],

  hear: ({ seed, ...said }) => (seed === undefined ? said : { ...said, isReseeded: true }),

  observe: (snapshot) => ({
    screen: snapshot.matches('updating') ? 'updating' : kioskScreen(snapshot),
    warning: snapshot.hasTag('warning'),
    explained: snapshot.hasTag('explained'),
    isAccessOpen: snapshot.hasTag('accessOpen'),
    isPicking: snapshot.hasTag('pickingLanguage'),
    isAsking: snapshot.hasTag('askingToLeave'),
    relaxed: snapshot.context.access.relaxed,
    speech: snapshot.context.access.speech && snapshot.context.access.speechRate,
    isLow: isLow(snapshot.context),
    running: Object.keys(snapshot.children).sort(),
    language: languageOf(snapshot.context),
    muted: snapshot.context.muted,
    bests: snapshot.context.bests,
    score: kioskScreen(snapshot) === 'game' ? scoreStatus(snapshot) : undefined,
  }),

  start({ bots, launch, problem, staff, settings = {}, forced = {} }, { says, wait, left }) {
    const venue = {
      idleSeconds: 90,
      volume: 70,
      showCharts: true,
      language: 'en',
      ...settings,
      ...forced,
    };
    const seen = {
      screen: 'loading',
      warning: false,
      explained: false,
      isAccessOpen: false,
      isPicking: false,
      isAsking: false,
      relaxed: false,
      isLow: false,
      language: venue.language,
      muted: false,
      bests: {},
    };
    let volume, isWatched;
    let [hasSpeech, rate, isSpeaking, speechWaits] = [false, 1, false, 0];
    const atPace = (ms) => (seen.relaxed ? 3 * ms : ms);
    const idleMs = () => atPace(venue.idleSeconds * 1000);
    let wanted = problem ? 'problem' : staff ? 'staff' : launch && 'game';
    let [hasPin, hasUpdate, hasPlayed, isLeaving] = [false, false, false, false];
    /** Every write since the start, and those of the score that shows. */
    const writes = [];
    let shown = [];

    // A step's own effects come before whatever it tells a child.
    const say = (type, rest) => {
      says.push({ type, ...rest });
      return says.sort((a, b) => Number('to' in a) - Number('to' in b));
    };
    const tellUsage = (type, rest) => say(type, { to: 'usage', ...rest });
    const isOn = (...screens) => screens.includes(seen.screen);
    const isVisit = () => isOn('menu', 'game', 'scores', 'problem', 'staff');
    const stop = (...names) => names.forEach((name) => wait(null, name));

    const leaveScreen = () => {
      if (isOn('game')) {
        say('storeSave', { game: 'sample', save: null });
        tellUsage('game.close');
      }
      stop('storage', 'hold', 'update');
      seen.explained = seen.isAsking = false;
    };
    const show = (screen, save = null) => {
      seen.screen = screen;
      if (screen === 'attract') hasPlayed = true;
      if (screen === 'staff') tellUsage('staff');
      if (screen !== 'game') return;
      [shown, hasPlayed] = [[], true];
      say('storeSave', { game: 'sample', save });
      tellUsage('game.open', { isResumed: Boolean(save), isUnderWay: true, isMatch: false });
      if (isWatched) say('watch', { to: 'game', watched: true });
      if (isSpeaking) tellOfSpeech();
    };
    const startWait = () => {
      stop('warning', 'thinking', 'idle', 'listening');
      seen.warning = false;
      if (!isSpeaking || speechWaits === 8) return wait(idleMs(), 'idle');
      speechWaits++;
      wait(120_000, 'listening');
    };
    const touch = () => ((speechWaits = 0), startWait());
    const tellOfSpeech = () => isOn('game') && say('speech', { to: 'game', isSpeaking });
    const arrive = (screen, save) => {
      show(screen, save);
      touch();
    };
    const skipsMenu = () => venue.skipMenu && isOn('attract');
    const approach = (screen) => {
      leaveScreen();
      tellUsage('touch');
      arrive(screen);
    };
    const rest = () => {
      stop('hold');
      show('attract');
      if (!hasUpdate) return;
      [seen.screen, hasUpdate] = ['updating', false];
      wait(30_000, 'update');
      say('applyUpdate');
    };
    const load = () => ((seen.screen = 'loading'), stop('hold'), wait(5000, 'storage'));
    const reset = () => {
      stop('idle', 'thinking', 'warning', 'quit');
      [hasSpeech, rate, isSpeaking] = [false, 1, false];
      tellUsage('leave', { language: seen.language });
      Object.assign(seen, {
        warning: false,
        language: venue.language,
        muted: false,
        isAccessOpen: false,
        isPicking: false,
        relaxed: false,
        isLow: false,
      });
      [volume, isLeaving] = [undefined, false];
      load();
    };
    const route = (save) => {
      stop('storage');
      const screen = wanted && wanted !== 'game' ? wanted : save ? 'game' : wanted;
      wanted = undefined;
      if (screen) arrive(screen, save);
      else rest();
    };
    const toMenu = (error) => {
      leaveScreen();
      if (error) say('logFault', { error });
      if (isLeaving) reset();
      else show('menu');
    };
    const warn = () => ((seen.warning = true), wait(atPace(20_000), 'warning'));
    const read = ({ output }) => {
      [seen.bests, hasPin] = [output.bests, true];
      Object.assign(venue, output.settings);
      const { visit } = output;
      if (visit) tellUsage('recall', { visit, waitMs: venue.idleSeconds * 1000 + 20_000 });
      route(hasPlayed ? undefined : output.unfinished?.save);
    };

    // The samples' best and result are of one score, so one of each belong together.
    const write = (kind) => {
      const last = shown.at(-1);
      writes.push({ kind, status: 'saving' });
      shown = [...(last && last.kind !== kind ? [last] : []), writes.at(-1)];
      return writes.length;
    };
    const answer = (status) => {
      const oldest = writes.find((one) => one.status === 'saving');
      if (oldest) oldest.status = status;
    };

    const steps = {
      'storage answers': read,
      'storage has an unfinished game': read,
      'storage fails': ({ error }) => say('logFault', { error }) && route(),
      'a backup fills storage': () => isOn('attract', 'closed', 'loading') && load(),
      wake() {
        if (seen.warning) touch();
        if (isOn('attract', 'closed')) approach(skipsMenu() ? 'game' : 'menu');
      },
      activity() {
        if (!isVisit()) return;
        tellUsage('touch');
        if (!seen.warning && !isLeaving) touch();
      },
      'usage is counted': ({ usage }) => say('countUsage', usage),
      'venue.closed': () => isOn('attract') && (leaveScreen(), show('closed')),
      'venue.open': () => isOn('closed') && show('attract'),
      'update.ready'() {
        hasUpdate = true;
        if (isOn('attract', 'closed')) rest();
      },
      'a viewer attaches'() {
        isWatched = true;
        if (isOn('game')) say('watch', { to: 'game', watched: true });
      },
      'the viewer leaves'() {
        isWatched = false;
        if (isOn('game')) say('watch', { to: 'game', watched: false, isReseeded: true });
      },
      'pick a game'() {
        if (!isOn('menu')) return;
        leaveScreen();
        tellUsage('touch');
        say('forget', { to: 'placing' });
        show('game');
      },
      'scores.open': () => isOn('menu') && (leaveScreen(), show('scores')),
      'a result is stored': ({ id }) => isVisit() && say('result.stored', { to: 'placing', id }),
      'an earlier result is stored'() {},
      'access.open'() {
        if (isOn('attract', 'closed')) approach('menu');
        if (isOn('game') && !seen.isAccessOpen) say('pause', { to: 'game' });
        seen.isAccessOpen = isVisit();
      },
      'menu.ask'() {
        if (isOn('game') && !seen.isAsking) say('pause', { to: 'game', isQuestion: true });
        seen.isAsking = isOn('game');
      },
      'menu.cancel'() {
        if (seen.isAsking) say('resume', { to: 'game' });
        seen.isAsking = false;
      },
      'access.close': () => (seen.isAccessOpen = false),
      'relax the pace'() {
        if (seen.isAccessOpen) seen.relaxed = true;
        if (seen.isAccessOpen && isOn('game')) say('pace', { to: 'game', relaxed: true });
        if (isVisit() && !seen.warning && !isLeaving) touch();
      },
      'speech.toggle'() {
        [hasSpeech, seen.relaxed] = [!hasSpeech, true];
        if (isOn('attract', 'closed')) return approach('menu');
        if (isOn('game')) say('pace', { to: 'game', relaxed: true });
        if (!seen.warning && !isLeaving) startWait();
      },
      'speak faster': (event) => (rate = event.rate),
      'speech.started'() {
        isSpeaking = true;
        tellOfSpeech();
        if (left('idle') !== null && speechWaits < 8) startWait();
      },
      'speech.ended'() {
        isSpeaking = false;
        tellOfSpeech();
        if (left('listening') !== null) startWait();
        if (!seen.warning || speechWaits === 8) return;
        speechWaits++;
        warn();
      },
      'turn it up'() {
        if (!seen.isAccessOpen) return;
        [seen.muted, volume] = [false, 80];
        say('playCue', { cue: 'clear', volume });
      },
      'reach.toggle'() {
        if (isOn('attract', 'closed')) steps.wake();
        if (isVisit()) seen.isLow = !seen.isLow;
      },
      'pick an unknown game'() {},
      'logo.press': () =>
        (isOn('menu') || skipsMenu()) && hasPin && wait(left('hold') ?? 3000, 'hold'),
      'logo.release': () => stop('hold'),
      'switch to Chinese': () => isVisit() && ([seen.language, seen.isPicking] = ['zh', false]),
      'languages.open'() {
        if (isOn('game')) say('pause', { to: 'game' });
        seen.isPicking = true;
      },
      'languages.close': () => (seen.isPicking = false),
      'sound.toggle': () => isVisit() && (seen.muted = !seen.muted),
      'chart.toggle': () => isOn('game') && venue.showCharts && (seen.explained = !seen.explained),
      'page.hidden': () => isOn('game') && say('pause', { to: 'game' }) && tellUsage('page.hidden'),
      menu: () =>
        isOn('game')
          ? tellUsage('touch') && say('quit', { to: 'game' })
          : isOn('problem', 'scores') && show('menu'),
      'the page throws': ({ error }) => (isOn('game') ? toMenu(error) : say('logFault', { error })),
      'the game gives a cue': ({ cue }) =>
        !seen.muted && say('playCue', { cue, volume: volume ?? venue.volume }),
      'the game sets a best'({ best }) {
        seen.bests = { sample: { ...seen.bests.sample, [best.category]: best.score } };
        say('storeBest', { game: 'sample', best, write: write('best') });
      },
      'the game has a result'({ result }) {
        say('storeResult', { game: 'sample', result, write: write('result') });
        say('forget', { to: 'placing' });
        tellUsage('game.result', { isFinished: true });
      },
      'a match is played out': () => tellUsage('game.result', { isFinished: true }),
      'the game starts again': () => tellUsage('game.start'),
      'the game saves': ({ save }) => say('storeSave', { game: 'sample', save }),
      'score.stored': () => answer('saved'),
      'score.failed': () => answer('failed'),
      'the game ends': () => toMenu(),
      'the game fails': ({ error }) => toMenu(error),
      'staff leave': reset,
      'the staff chart fails': ({ error }) => say('logFault', { error }) && reset(),
    };

    const timeUps = {
      storage: () => say('logFault', { error: 'Storage did not answer in time.' }) && route(),
      update: rest,
      hold: () => (isOn('attract') ? arrive('staff') : show('staff')),
      idle: () => (isOn('game') ? wait(idleMs(), 'thinking') : warn()),
      thinking: warn,
      listening: startWait,
      warning() {
        if (!isOn('game')) return reset();
        say('quit', { to: 'game' });
        [seen.warning, isLeaving] = [false, true];
        wait(1000, 'quit');
      },
      quit: () => (leaveScreen(), reset()),
    };

    const actorsOn = {
      loading: ['readStorage'],
      attract: [
        'attract',
        ...(bots ? ['demo of sample'] : []),
        'invitation',
        'todaysBest',
        'watchHours',
      ],
      closed: ['watchHours'],
      menu: ['placing'],
      game: ['game', 'placing', 'relayReports', 'watchPage'],
      scores: ['leaderboard', 'placing'],
      problem: ['placing'],
      staff: ['placing', 'staff'],
    };
    const score = () => {
      const record = shown.find(({ kind }) => kind === 'result') ?? shown[0];
      if (record.status === 'failed') return 'failed';
      return shown.some(({ status }) => status === 'saving') ? 'saving' : 'saved';
    };

    load();
    return {
      view: () => ({
        ...seen,
        speech: hasSpeech && rate,
        running: [...(actorsOn[seen.screen] ?? []), 'speech', 'usage']
          .filter((id) => id !== 'attract' || left('hold') === null)
          .sort(),
        score: isOn('game') && shown.length > 0 ? score() : undefined,
      }),
      steps,
      timeUp: (name) => timeUps[name](),
    };
  },
};

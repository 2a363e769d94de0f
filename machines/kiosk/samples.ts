import { createMachine } from 'xstate';
import type { GameBot } from '../game.ts';
import { defineSamples, plainEvents, type Samples } from '../samples.ts';
import { kioskMachine, kioskScreen, scoreStatus, type KioskSnapshot } from './chart.ts';

// A stand-in for a game, which does nothing. The samples send its reports and its end as events.
const games = { sample: createMachine({ id: 'sample' }) };

const bot: GameBot = {
  *play() {
    for (;;) yield { type: 'move' };
  },
};

const stored = { bests: { sample: { easy: 10 } }, settings: { volume: 30 }, hasPin: true };
const fault = { error: 'a sample fault' };

function isPlain(snapshot: KioskSnapshot): boolean {
  return (
    ['menu', 'game'].includes(kioskScreen(snapshot)) &&
    snapshot.matches({
      visit: {
        presence: { present: 'active' },
        access: 'closed',
        question: 'none',
      },
    })
  );
}

export const kioskSamples: Samples = defineSamples({
  machine: kioskMachine,
  scenarios: {
    'plain address': { games, bots: { sample: bot } },
    'game in the address': {
      games,
      launch: { game: 'sample' },
      settings: { idleSeconds: 30, language: 'zh' },
      forced: { showCharts: false },
    },
    'menu skipped': { games, settings: { skipMenu: true } },
    'wrong address': { games, problem: { en: 'A sample problem', zh: '示例' } },
    'staff address': { games, staff: true },
  },
  events: (snapshot) => ({
    ...plainEvents('wake', 'activity', 'menu', 'sound.toggle', 'chart.toggle', 'page.hidden'),
    ...plainEvents('logo.press', 'logo.release', 'venue.closed', 'venue.open', 'update.ready'),
    ...plainEvents('menu.ask', 'menu.cancel', 'scores.open', 'access.open', 'access.close'),
    'relax the pace': { type: 'access.set', change: { relaxed: true } },
    ...plainEvents('speech.toggle', 'speech.started', 'speech.ended'),
    'speak faster': { type: 'speech.rate', rate: 1.5 },
    ...plainEvents('reach.toggle'),
    'turn it up': { type: 'volume.set', volume: 80 },
    'a result is stored': { type: 'result.stored', id: 'sample' },
    'an earlier result is stored': { type: 'result.stored', id: 'earlier', write: 0 },
    ...plainEvents('score.stored', 'score.failed'),
    'a backup fills storage': { type: 'storage.filled' },
    'usage is counted': { type: 'usage.counted', usage: { visits: 1 } },
    'pick a game': { type: 'game.pick', game: 'sample' },
    'pick an unknown game': { type: 'game.pick', game: 'chess' },
    'switch to Chinese': { type: 'language.set', language: 'zh' },
    ...plainEvents('languages.open', 'languages.close'),
    'a viewer attaches': { type: 'viewer.attached' },
    'the viewer leaves': { type: 'viewer.left', entropy: 7 },
    'the page throws': { type: 'fault', ...fault },
    ...(snapshot.matches('loading') && {
      'storage answers': { type: 'xstate.done.actor.readStorage', output: stored },
      'storage has an unfinished game': {
        type: 'xstate.done.actor.readStorage',
        output: {
          ...stored,
          unfinished: { game: 'sample', save: { version: 1 } },
          visit: { isCounted: true, agoMs: 2000 },
        },
      },
      'storage fails': { type: 'xstate.error.actor.readStorage', ...fault },
    }),
    ...(snapshot.matches({ visit: { screen: 'game' } }) && {
      'the game starts again': { type: 'start' },
      'a match is played out': { type: 'finish' },
      'the game gives a cue': { type: 'cue', cue: 'hit' },
      'the game sets a best': {
        type: 'best',
        best: { category: 'classic', score: 20, better: 'higher' },
      },
      'the game has a result': {
        type: 'result',
        result: { category: 'classic', score: 20, outcome: 'lost', ranked: true },
      },
      'the game saves': { type: 'save', save: { version: 1 } },
      'the game ends': { type: 'xstate.done.actor.game' },
      'the game fails': { type: 'xstate.error.actor.game', ...fault },
    }),
    ...(snapshot.matches({ visit: { screen: 'staff' } }) && {
      'staff leave': { type: 'xstate.done.actor.staff' },
      'the staff chart fails': { type: 'xstate.error.actor.staff', ...fault },
    }),
  }),
  // One thing out of the ordinary at a time is enough, since none of them bears on another.
  situation: (snapshot) => {
    const { muted, chosenLanguage, isUpdateReady, hasPin, started, given, access } =
      snapshot.context;
    if (snapshot.context.settings.skipMenu && !snapshot.hasTag('visit')) return ['skips', hasPin];
    if (snapshot.hasTag('askingToLeave') || snapshot.hasTag('pickingLanguage'))
      return 'sample' in given.bots;
    if (snapshot.context.isWatched) return 'watched';
    if (access.speech) {
      const { isSpeaking, speechWaits } = snapshot.context;
      return ['speech', isSpeaking, speechWaits];
    }
    if (access.low) return 'low';
    const anomaly =
      [access.relaxed && 'relaxed', access.volume, muted && 'muted', chosenLanguage].find(
        Boolean,
      ) ??
      (isUpdateReady ? 'update' : undefined) ??
      (snapshot.hasTag('game') ? scoreStatus(snapshot) : undefined);
    const isPlainAddress = 'sample' in given.bots;
    return isPlainAddress && (anomaly ?? [hasPin, started > 0]);
  },
  allows(name, snapshot, scenario) {
    // What follows from a viewer is in tests/kiosk/broadcast.test.ts.
    if (snapshot.context.isWatched) return /viewer|^pick a game/.test(name);
    // The low layout changes only the view, so it is enough to see it undone, kept and forgotten.
    if (snapshot.context.access.low) return /^(reach|pick a game|after|the game ends)/.test(name);
    if (snapshot.context.access.speech) {
      if (snapshot.context.speechWaits > 1 && /toggle|speak|pick|activity/.test(name)) return false;
      // The speech chart says each once, and is silent by the time that it is turned off.
      if (name === 'speech.started' || name === 'speech.toggle')
        return !snapshot.context.isSpeaking;
      if (name === 'speech.ended') return snapshot.context.isSpeaking;
      return /^(speak|after|wake|activity|pick a g)/.test(name);
    }
    if (name === 'speech.toggle')
      return scenario === 'plain address' && (isPlain(snapshot) || snapshot.hasTag('attract'));
    if (/^spe/.test(name)) return false;
    if (name === 'reach.toggle') return snapshot.hasTag('idle') || isPlain(snapshot);
    if (/viewer|languages.open/.test(name) && !isPlain(snapshot)) return false;
    // The languages cover the screen too.
    if (snapshot.hasTag('pickingLanguage') && /pick|logo|toggle|\.open|^menu/.test(name)) {
      return false;
    }
    // Of two delays at once, only the shorter can end.
    if (snapshot.matches({ visit: { screen: { menu: 'holding' } } })) {
      return !name.startsWith('after') || name === 'after staffHold';
    }
    // The question covers the screen.
    if (snapshot.hasTag('askingToLeave') && /pick|logo|toggle|switch|scores.open/.test(name)) {
      return false;
    }
    // The options cover the screen, so nothing beneath them can be pressed.
    return (
      !snapshot.hasTag('accessOpen') || !/pick|logo|toggle|switch|scores.open|^menu/.test(name)
    );
  },
});

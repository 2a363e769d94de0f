import { createMachine } from 'xstate';
import { defineSamples, plainEvents, type Samples } from '../samples.ts';
import { kioskMachine } from './chart.ts';

// It only listens. Its reports and its end are sent by hand, as events.
const games = { sample: createMachine({ id: 'sample' }) };

export const kioskSamples: Samples = defineSamples({
  machine: kioskMachine,
  scenarios: {
    'plain address': { games },
    'game in the address': { games, launch: { game: 'sample' }, showCharts: false },
    'wrong address': { games, problem: { en: 'A sample problem', zh: '示例' } },
  },
  events: (snapshot) => ({
    'pick a game': { type: 'game.pick', game: 'sample' },
    'pick an unknown game': { type: 'game.pick', game: 'chess' },
    'switch to Chinese': { type: 'language.set', language: 'zh' },
    'switch to English': { type: 'language.set', language: 'en' },
    ...plainEvents('sound.toggle', 'chart.toggle', 'page.hidden', 'menu'),
    ...(snapshot.matches('loading') && {
      'storage answers': { type: 'xstate.done.actor.loadBests', output: { sample: { easy: 10 } } },
      'storage fails': { type: 'xstate.error.actor.loadBests', error: 'a sample fault' },
    }),
    ...(snapshot.matches('game') && {
      'the game gives a cue': { type: 'cue', cue: 'hit' },
      'the game sets a best': {
        type: 'best',
        best: { category: 'classic', score: 20, better: 'higher' },
      },
      'the game has a result': {
        type: 'result',
        result: { category: 'classic', score: 20, outcome: 'lost', ranked: true },
      },
      'the game ends': { type: 'xstate.done.actor.game' },
      'the game fails': { type: 'xstate.error.actor.game', error: 'a sample fault' },
    }),
  }),
});

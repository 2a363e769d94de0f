import { memoryGrid as headless } from '../../../machines/games/memory-grid/index.ts';
import { MODES } from '../../../machines/games/memory-grid/rules.ts';
import { readChoice } from '../../address/parameters.ts';
import { defineGame } from '../game.ts';
import { phrase } from '../../locales/say.ts';
import english from './en.json';
import type { Key } from './keys.ts';
import Preview from './Preview.svelte';
import { racePage } from './race/index.ts';
import View from './View.svelte';

export const memoryGrid = defineGame(headless, {
  english,
  View,
  Preview,
  racePage,
  overview: { rows: [['reveal'], ['input'], ['correct', 'wrong'], ['over']], detours: ['paused'] },
  scoreboard: {
    names: { classic: 'memory-grid.modes.classic', adaptive: 'memory-grid.modes.adaptive' },
    scoreText: (score, category) =>
      category.startsWith('adaptive')
        ? phrase<Key>('memory-grid.spanScore', { span: score })
        : phrase<Key>('memory-grid.pointsScore', { points: score }),
  },
  address: {
    parameters: ['mode'],
    readOptions(parameters) {
      const mode = readChoice(parameters, 'mode', MODES);
      return mode && { mode };
    },
  },
});

import { LARGEST_SIZE, memoryGridRace } from '../../../../machines/games/memory-grid/race/index.ts';
import { tilesLeft } from '../../../../machines/games/memory-grid/rules.ts';
import type { Say } from '../../../locales/say.ts';
import { defineRacePage } from '../../game.ts';
import type { Key } from '../keys.ts';
import { raceShapeOf } from '../scene.ts';
import View from './View.svelte';

export const racePage = defineRacePage(memoryGridRace, {
  View,
  largestShape: raceShapeOf(LARGEST_SIZE),
  prompt({ value, context: { round } }, say: Say<Key>) {
    switch (value) {
      case 'reveal':
        return say('memory-grid.caption.watch');
      case 'input': {
        const ask = round.found.length === 0 ? 'tapAll' : 'tapMore';
        return say(`memory-grid.caption.${ask}`, { count: tilesLeft(round) });
      }
      case 'correct':
        return say('memory-grid.correct');
      case 'wrong':
        return say('memory-grid.wrong');
    }
  },
});

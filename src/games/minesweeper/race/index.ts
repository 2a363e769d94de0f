import { minesweeperRace } from '../../../../machines/games/minesweeper/race/index.ts';
import { SIZE } from '../../../../machines/games/minesweeper/race/rules.ts';
import type { Say } from '../../../locales/say.ts';
import { defineRacePage } from '../../game.ts';
import type { Key } from '../keys.ts';
import { raceShapeOf } from '../scene.ts';
import Controls from './Controls.svelte';
import View from './View.svelte';

export const racePage = defineRacePage(minesweeperRace, {
  View,
  Controls,
  largestShape: raceShapeOf(SIZE),
  prompt({ value, context }, say: Say<Key>) {
    if (value === 'frozen') return say('minesweeper.hitMine');
    if (value === 'won') return say('minesweeper.cleared');
    return say(context.tool === 'dig' ? 'minesweeper.race.dig' : 'minesweeper.tapTo.flag');
  },
});

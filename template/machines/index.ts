import { is } from 'valibot';
import { atBothPaces, defineHeadlessGame, paceOf } from '../../machines/game.ts';
import { bot } from './bot.ts';
import { machine } from './chart.ts';
import { CATEGORY } from './context.ts';
import { Save } from './save.ts';

export const game = defineHeadlessGame({
  name: 'game-name',
  menuOrder: 0,
  machine,
  bot,
  ranking: { better: 'lower', boards: atBothPaces([CATEGORY]), lists: () => true },
  resultProblem({ category, outcome }) {
    if (paceOf(category).plain !== CATEGORY) return `the category is ${CATEGORY}`;
    return outcome === 'won' ? undefined : 'only a finished board has a result';
  },
  isSave: (save) => is(Save, save),
  hasProgress: (snapshot) => snapshot.context.board.found > 0 && !snapshot.hasTag('won'),
});

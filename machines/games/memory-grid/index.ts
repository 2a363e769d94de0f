import { is } from 'valibot';
import { defineHeadlessGame } from '../../game.ts';
import { memoryGridBot } from './bot.ts';
import { memoryGridMachine } from './chart.ts';
import { hasEarned } from './context.ts';
import { memoryGridRanking, memoryGridResultProblem } from './ranking.ts';
import { MemoryGridSave } from './save.ts';

export const memoryGrid = defineHeadlessGame({
  name: 'memory-grid',
  menuOrder: 1,
  machine: memoryGridMachine,
  bot: memoryGridBot,
  ranking: memoryGridRanking,
  resultProblem: memoryGridResultProblem,
  isSave: (save) => is(MemoryGridSave, save),
  hasProgress: (snapshot) => hasEarned(snapshot.context) && !snapshot.hasTag('over'),
});

import { memoryGridRanking } from '../../../machines/games/memory-grid/ranking.ts';
import type { Scoreboard } from '../../scores/scoreboard.ts';
import { messages } from './messages.ts';

export const scoreboard: Scoreboard = {
  ranking: memoryGridRanking,
  names: { en: messages.en.modes, zh: messages.zh.modes },
  scoreText: (score, category, language) =>
    messages[language][category.startsWith('adaptive') ? 'spanScore' : 'pointsScore'](score),
};
